"""The demo's invoices as they arrive at a desk and are reviewed."""

from fieldlore import sample_invoices


class Post:
    """An invoice goes by its file's name without the suffix, which is also its record's id."""

    def __init__(self, desk):
        self.desk, self.invoices = (
            desk,
            {name[:-4]: (data, labels) for name, data, labels in sample_invoices.invoices()},
        )

    def use(self, learning="{adopt_after: 1, replay_waiting: true}"):
        self.desk.use(sample_invoices.TEMPLATE.replace("{adopt_after: 1, replay_waiting: true}", learning))

    def arrive(self, **counts):
        for name in (f"{sender}-{n + 1:02}" for sender, count in counts.items() for n in range(count)):
            self.extract(name)

    def extract(self, name, *change):
        data = self.invoices[name][0]
        return self.desk.extract(data.replace(*change) if change else data, f"{name}.txt", document_id=name)

    def review(self, *names):
        for name in names:
            record = self.record(name)
            for field, value in self.invoices[name][1].items():
                record = self.desk.correct(record, "replace", field, value=value)

    def teach(self, *names):
        for name in names:
            self.extract(name)
        self.review(*names)

    def record(self, name):
        return self.desk.head(f"bills/{name}").record

    def is_cleared(self, name):
        record = self.record(name)
        return (record.status, record.values) == ("validated", self.invoices[name][1])
