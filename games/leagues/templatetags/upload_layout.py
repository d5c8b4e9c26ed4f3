from typing import Any

from django import template

from games.codes import Code
from games.leagues.admin.layouts import sheet_forms
from games.models import Import
from games.records.imports.report_shapes import ImportReportJSON

register = template.Library()


@register.inclusion_tag("admin/leagues/layout.html")
def upload_layout(job: Import, report: ImportReportJSON) -> dict[str, Any]:
    errors = [problem for problem in report["problems"] if problem["level"] == "error"]
    forms = sheet_forms(report)
    faulty = (form for form in forms for each in errors if each["sheet"] == form.sheet["sheet"])
    return {
        "job": job,
        "report": report,
        "forms": forms,
        "shown": next(faulty, forms[0] if forms else None),
        "is_in_doubt": any(each["code"] == Code.AMBIGUOUS_LAYOUT for each in errors),
    }
