"""The ledger's parts, on one database."""

from ledger.activity import Activity
from ledger.archive import Archive
from ledger.business_keys import BusinessKeys
from ledger.cases import Cases
from ledger.changes import Changes
from ledger.database import open_database
from ledger.early import EarlyCorrections
from ledger.erasures import Erasures
from ledger.intake import Intake
from ledger.letters import Letters
from ledger.lookalikes import Lookalikes
from ledger.lookup_tables import LookupTables
from ledger.model_log import ModelLog
from ledger.outbox import Outbox
from ledger.pieces import Pieces
from ledger.queue import Queue
from ledger.replays import Replays
from ledger.reviews import Reviews
from ledger.revisions import Revisions
from ledger.taken import Taken
from ledger.versions import Versions
from ledger.webhooks import Webhooks


class Ledger:
    def __init__(self, url: str) -> None:
        self.engine = open_database(url)
        self.intake = Intake(self.engine)
        self.pieces = Pieces(self.engine)
        self.revisions = Revisions(self.engine)
        self.reviews = Reviews(self.engine)
        self.early_corrections = EarlyCorrections(self.engine)
        self.cases = Cases(self.engine)
        self.versions = Versions(self.engine)
        self.archive = Archive(self.engine)
        self.model_log = ModelLog(self.engine)
        self.replays = Replays(self.engine)
        self.outbox = Outbox(self.engine)
        self.queue = Queue(self.engine)
        self.lookalikes = Lookalikes(self.engine)
        self.activity = Activity(self.engine)
        self.letters = Letters(self.engine)
        self.erasures = Erasures(self.engine)
        self.business_keys = BusinessKeys(self.engine)
        self.lookup_tables = LookupTables(self.engine)
        self.changes = Changes(self.engine)
        self.webhooks = Webhooks(self.engine)
        self.taken = Taken(self.engine)
