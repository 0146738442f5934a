"""`Op.attributes`"""

from __future__ import annotations

from typing import Iterator, MutableMapping

from ._native import Attribute, Op


class OpAttributeMap(MutableMapping[str, Attribute]):
    """The properties and other attributes of an op. Changing it changes the op.

    A plain value can be assigned too. It keeps the type of the attribute that it replaces.
    """

    __module__ = "mlir_text"

    def __init__(self, op: Op) -> None:
        self._op = op

    def __getitem__(self, name: str) -> Attribute:
        found = self._op._attribute(name)
        if found is None:
            raise KeyError(name)
        return found

    def __setitem__(self, name: str, value: object) -> None:
        if value is None:
            raise TypeError("an attribute cannot be None; remove it with `del`")
        self._op._set_attribute(name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._op._set_attribute(name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._op._attribute_names())

    def __len__(self) -> int:
        return len(self._op._attribute_names())

    def __repr__(self) -> str:
        return repr(dict(self))
