"""What a solo round counts for: a record and medals, the campaign, or the adventure's stars."""

from micropython import const

from snake.engine import WON
from snake.game.game import Game
from snake.game.rules import ADVENTURE, CAMPAIGN
from snake.game.session import Contest
from snake.save.store import CAMPAIGN_KEY, PAUSED_KEY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.save.campaign import Campaign


class Solo(Contest):
    """`key` and `name` are the record's. The key tells the mode, and a level's `number`."""

    is_solo = True
    onward: tuple = ()  # a route to take in place of showing the result

    def __init__(self, app: "App", game: Game, key: int, name: str = "") -> None:
        from snake.save import records  # here, so that it is not held in play

        super().__init__(game, 0)
        self.app = app
        self.key = key
        self.name = name
        self.mode, self.number = records.settings_of(key)[:2]
        self.best = 0  # as it was when the round began
        self.lives = self.cleared = 0  # in the campaign
        self.is_unsaved = False
        self.stars = 0  # of the last round, in the adventure
        self.news = ""  # of the last round: a medal, or what it unlocked
        self.next_medal = 0, ""  # and how that round measured up to it
        self._read()

    def _read(self) -> "Campaign | None":
        from snake.save import records

        self.best = records.best(self.app.store, self.key, self.name)
        return self._campaign()

    def _campaign(self) -> "Campaign | None":
        if self.mode != CAMPAIGN:
            return None
        from snake.save.campaign import Campaign

        campaign = Campaign(self.app.store.get(CAMPAIGN_KEY), self.key & 255)
        self.lives = campaign.lives
        return campaign

    def has_won(self) -> bool:
        world = self.game.world
        return world.result == WON or bool(world.result and world.snakes[0].alive)

    def begin_round(self) -> None:
        rules = self.game.rules
        campaign = self._read()
        if campaign:
            from snake.game.mazes import built_in

            rules.level = built_in(campaign.maze, rules.width, rules.height)
            rules.goal = campaign.goal
        # A level is the same every time, or its par would be a matter of luck.
        self.seed = self.number + 1 if self.mode == ADVENTURE else self.app.seed()
        self.game.begin(self.seed)
        if campaign:
            self.game.score = campaign.score

    def end_round(self) -> None:
        self.is_unsaved = True  # saving allocates, so it waits until the snakes have stopped

    def save_result(self) -> None:
        """Count the round as won, or else as lost."""
        changes = {}
        campaign = self._campaign()
        if campaign:
            campaign.record(self.has_won(), self.game.score)
            self.lives = campaign.lives
            self.cleared = campaign.maze
            changes[CAMPAIGN_KEY] = campaign.pack()
        self._finish(changes)

    def give_up(self) -> None:
        self._finish({})

    def _finish(self, changes: "dict[int, bytes]") -> None:
        self.stars = 0
        self.news = ""
        if self.mode != ADVENTURE:
            from snake.save.progress import Progress

            progress = Progress(self.app.store)
            self.news = progress.note_round(self.mode, self.game, self.cleared)
            self.next_medal = progress.next_medal(self.mode, self.game)
            changes.update(progress.changes())
        elif self.has_won() and self.name:  # a level of a pack
            from snake.save.packs import note_level

            self.stars, self.news = note_level(self.app.store, self.name, self.game, changes)
        elif self.has_won():
            from snake.save.progress import Journey, stars_of

            progress = Journey(self.app.store)
            self.stars = stars_of(self.game)
            self.news = progress.note_level(self.number, self.game)
            changes.update(progress.changes())
        changes[PAUSED_KEY] = b""
        self.save_score(changes)
        self.is_unsaved = False

    def parts(self) -> "dict[int, bytes]":
        """Return what a pause must keep besides the round."""
        from snake.save.paused import RECORD_NAME

        return {RECORD_NAME: self.name.encode()}

    def save_score(self, changes: "dict[int, bytes]") -> None:
        store = self.app.store
        if self.game.score > self.best and self.mode != ADVENTURE:
            score = self.game.score.to_bytes(3, "little")
            record = {self.key: score}
            if self.name:
                from snake.save import named_records

                record = named_records.changes(store, self.key, self.name, score)
            # In one write, so that a power cut leaves the round or its score.
            record.update(changes)
            if store.put(record):
                return
            self.news = "Score not saved"
        if not store.put(changes):
            self.news = "Result not saved"
