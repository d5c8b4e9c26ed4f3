from prometheus_client.parser import text_string_to_metric_families


def samples_in(answer):
    """A scrape's values, each under its name followed by its labels' values."""
    assert answer.status_code == 200
    return {
        " ".join(
            [sample.name, *(value for _, value in sorted(sample.labels.items()))]
        ): sample.value
        for family in text_string_to_metric_families(answer.text)
        for sample in family.samples
    }
