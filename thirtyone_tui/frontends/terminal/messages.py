"""What a screen can ask of the app. No screen opens another itself."""

from textual.message import Message


class ChooseAction(Message):
    """Asks the app to choose one of the scene's actions."""

    def __init__(self, action_id: str, value: str | None = None) -> None:
        """With no `value` for an action that has a field, the app asks for it."""
        super().__init__()
        self.action_id, self.value = action_id, value


class StepSetting(Message):
    """Asks the app to move one of the scene's settings to its next choice, or to the one before."""

    def __init__(self, action_id: str, by: int) -> None:
        super().__init__()
        self.action_id, self.by = action_id, by


class LiftCurtain(Message):
    pass
