"""Where a feature gets a say in who comes in, and in the words that others will read."""

from msgspec.structs import replace

from stonefall.race import commands as cmd


class Screen:
    """This one lets everything through. Another raises Refusal, and answers from memory."""

    async def admit(self, player: str) -> None:
        """Before a socket is let into a room."""

    def name(self, player: str, name: str) -> str:
        """Gives the name that the player gets in a room or a tournament, for the one that they asked for."""
        return name

    def allows_name(self, name: str) -> bool:
        """For one that was taken earlier."""
        return True

    def voice(self, player: str) -> None:
        """For a reaction, which has no words."""

    def speech(self, player: str, text: str) -> None:
        """For a chat line or a notice."""

    def title(self, *texts: str | None) -> None:
        """For titles, descriptions and credits, whose length has been checked."""

    def command(self, command: cmd.Command) -> cmd.Command:
        if isinstance(command, cmd.Join):
            return replace(command, name=self.name(command.player, command.name))
        if isinstance(command, cmd.Say):
            self.speech(command.player, command.text)
        elif isinstance(command, cmd.React):
            self.voice(command.player)
        return command
