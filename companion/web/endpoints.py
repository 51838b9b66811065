"""Declares an endpoint from its function's annotations, which then validate it and document it."""

import functools
import re
import typing
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from apiflask import APIBlueprint
from flask import Response, current_app
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, RootModel, TypeAdapter, create_model

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.library.recovery import recovering
from companion.library.saving import with_html
from companion.methods.addresses import identify
from store.listing import Filter
from store.records import Bookmark

View = TypeVar("View", bound=Callable[..., Any])
LARGEST_ID = 2**53
Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Limit = Annotated[int, Field(ge=1, le=1000)]
Offset = Annotated[int, Field(ge=0, le=LARGEST_ID)]


def _tidy_filter(chosen: Filter) -> Filter:
    try:
        site = chosen.site and identify(f"https://{chosen.site}").host
    except KinmarkError as error:
        raise ValueError(str(error)) from None
    for moment in filter(None, (chosen.before, chosen.after)):
        if not re.fullmatch(r"\d{4}(-\d\d(-\d\d(T\d\d:\d\d:\d\dZ)?)?)?", moment):
            raise ValueError("a date is written 2027-05-15 or 2027-05-15T12:00:00Z")
    if len(chosen.tags) + len(chosen.folders) > 1000:
        raise ValueError("a filter may name at most 1,000 tags and folders")
    return replace(chosen, site=site)


CheckedFilter = Annotated[Filter, AfterValidator(_tidy_filter)]


class Model(BaseModel):
    """A request or an answer. Its validator is built on first use, which keeps the start quick."""

    model_config = ConfigDict(defer_build=True, use_attribute_docstrings=True, allow_inf_nan=False)


class PageIn(Model):
    """A page, saved or not, as a client sees it."""

    url: str = ""
    title: str | None = None
    description: str | None = None
    html: str | None = None
    text: str | None = None

    def page(self) -> Bookmark:
        given = Bookmark(
            url=self.url, title=self.title or "", description=self.description or "", text=self.text or ""
        )
        return with_html(given, self.html)


class Api(APIBlueprint):
    def __init__(self, name: str) -> None:
        super().__init__(name, __name__, url_prefix="/api/v1")

    def operation(self, method: str, path: str) -> Callable[[View], View]:
        """The view takes `Model`s named `query` and `body`, and gives a dataclass, `Model` or `Response`."""

        def declare(view: View) -> View:
            hints = typing.get_type_hints(view)
            handler: Any = view if hints["return"] is Response else self._answering(view, hints["return"])
            for argument, location in ("query", "query"), ("body", "json"):
                if argument in hints:
                    handler = self.input(hints[argument], location=location, arg_name=argument)(handler)
            self.route(f"/{path}", methods=[method])(handler)
            return view

        return declare

    def _answering(self, view: Callable[..., Any], answer: Any) -> Any:
        adapter = functools.cache(lambda: TypeAdapter(answer))

        @functools.wraps(view)
        def handler(**arguments: Any) -> Response:
            result = recovering(library(), lambda: view(**arguments))
            return Response(adapter().dump_json(result), mimetype="application/json")

        return self.output(_documented(answer))(handler)


class _Root(RootModel[Any]):
    model_config = ConfigDict(defer_build=True)


@functools.cache
def _documented(answer: Any) -> Any:
    """APIFlask documents only pydantic's models, so a dataclass is wrapped in one."""
    return (
        answer
        if issubclass(answer, BaseModel)
        else create_model(answer.__name__, __base__=_Root, root=answer)
    )


def library() -> Library:
    """The library that this request is for."""
    served: Library = current_app.extensions["library"]
    return served
