"""Prints, as JSON, the public names of whichever `thirtyone_protocol` this Python imports."""

import inspect
import json
import typing

import msgspec
from msgspec import inspect as types

import thirtyone_protocol


def describe(value):
    if inspect.isclass(value) and issubclass(value, msgspec.Struct):
        struct = types.type_info(value)
        return {"tag": struct.tag, "fields": [describe_field(field) for field in struct.fields]}
    if inspect.isclass(value):
        return {"members": [name for name in dir(value) if not name.startswith("_")]}
    if inspect.isfunction(value):
        return {"parameters": list(inspect.signature(value).parameters)}
    if isinstance(value, int | str | tuple):
        return {"value": value}
    return {"members": [member.__name__ for member in typing.get_args(value) if inspect.isclass(member)]}


def describe_field(field):
    default = repr(field.default) if field.default is not msgspec.NODEFAULT else None
    return {"name": field.encode_name, "required": field.required, "default": default, "type": outline(field.type)}


def outline(kind):
    """With every limit and allowed value. A struct inside it is described under its own name."""
    if isinstance(kind, types.StructType):
        return kind.cls.__name__
    if isinstance(kind, types.Type):
        return [type(kind).__name__, {name: outline(getattr(kind, name)) for name in kind.__struct_fields__}]
    return [outline(each) for each in kind] if isinstance(kind, tuple) else kind


if __name__ == "__main__":
    print(json.dumps({name: describe(getattr(thirtyone_protocol, name)) for name in thirtyone_protocol.__all__}))
