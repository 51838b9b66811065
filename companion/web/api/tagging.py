"""SEED: the owner replaces this."""

from companion.web.endpoints import Api

api = Api("tagging")
