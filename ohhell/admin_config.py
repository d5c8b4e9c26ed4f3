from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "ohhell.admin_site.AdminSite"
