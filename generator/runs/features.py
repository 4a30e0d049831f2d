"""The columns of a record type, as `datasets` declares them, so that none is guessed from the first rows."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from datasets import Features, List, Value

from generator.records import Record

_VALUES = {str: "string", int: "int64", float: "float64", bool: "bool"}


def features_of(row_type: type[Record]) -> Features:
    return Features(_feature(row_type))


def _feature(annotation: Any) -> Any:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        [present] = [option for option in inner if option is not NoneType]
        return _feature(present)
    if origin in (list, tuple):
        return List(_feature(inner[0]))
    if origin is Literal:
        return _feature(type(inner[0]))
    if issubclass(annotation, Record):
        fields = annotation.model_fields.items()
        return {field.alias or name: _feature(field.annotation) for name, field in fields}
    return Value(_VALUES[annotation])
