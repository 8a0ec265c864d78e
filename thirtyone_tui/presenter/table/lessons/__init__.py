"""Learning a game: its introduction, the way into a lesson, and the guide's words during one."""
