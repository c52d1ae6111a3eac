"""A mypy plugin: `Value.replace` takes the fields of its own class, with their types."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import CallableType, FunctionLike, Instance, get_proper_type


def _own_fields(context: MethodSigContext) -> FunctionLike:
    value, signature = get_proper_type(context.type), context.default_signature
    if not (isinstance(value, Instance) and value.type.has_base("codebreaker.core.compat.Value")):
        return signature
    made = get_proper_type(value.type["__init__"].type)
    assert isinstance(made, CallableType)
    return signature.copy_modified(
        arg_types=made.arg_types[1:],
        arg_kinds=[ARG_NAMED_OPT] * len(made.arg_kinds[1:]),
        arg_names=made.arg_names[1:],
    )


class Values(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _own_fields if fullname.endswith(".replace") else None


def plugin(version: str) -> type[Plugin]:
    return Values
