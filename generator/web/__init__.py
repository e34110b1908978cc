"""The page in the browser: a thin face over the public API."""

from generator.web.server import Server

__all__ = ["Server"]
