"""The ledger's parts, on one database."""

from ledger.database import open_database
from ledger.intake import Intake
from ledger.model_log import ModelLog
from ledger.replays import Replays
from ledger.reviews import Reviews
from ledger.revisions import Revisions
from ledger.versions import Versions


class Ledger:
    def __init__(self, url: str) -> None:
        self.engine = open_database(url)
        self.intake = Intake(self.engine)
        self.revisions = Revisions(self.engine)
        self.reviews = Reviews(self.engine)
        self.versions = Versions(self.engine)
        self.model_log = ModelLog(self.engine)
        self.replays = Replays(self.engine)
