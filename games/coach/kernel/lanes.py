"""64 numbers as one value: a lane for each card, or for each unit of a layer.

LLVM keeps such a value in whatever vector registers the processor has, which Numba's own loops
do not manage. `+`, `-`, `*`, `max` and `min` work lane by lane, and take a plain number on the
right. Nothing is reordered or fused, so every processor rounds alike.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 64
Lanes: TypeAlias = Any

_INDEX = ir.IntType(32)
_MASK = ir.IntType(WIDTH)


class LanesType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@register_model(LanesType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: LanesType) -> None:
        lane = manager.lookup(kind.dtype).get_value_type()
        super().__init__(manager, kind, ir.VectorType(lane, WIDTH))  # type: ignore[no-untyped-call]


def _pick(builder: Any, lanes: Any, order: list[int]) -> Any:
    """The lanes in `order`. A number past the last lane gives 0."""
    indices = ir.Constant(ir.VectorType(_INDEX, len(order)), order)
    return builder.shuffle_vector(lanes, ir.Constant(lanes.type, None), indices)


def _repeat(builder: Any, number: Any) -> Any:
    blank = ir.Constant(ir.VectorType(number.type, WIDTH), None)
    return _pick(builder, builder.insert_element(blank, number, _INDEX(0)), [0] * WIDTH)


def _compare(builder: Any, sign: str, left: Any, right: Any) -> Any:
    whole = isinstance(left.type.element, ir.IntType)
    return (builder.icmp_signed if whole else builder.fcmp_ordered)(sign, left, right)


def _define(operation: Any, name: str) -> None:
    def typer(left: Any, right: Any) -> Any:
        return left if isinstance(left, LanesType) else None

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (left, right), (kind, other) = values, signature.args
        if other != kind:
            right = _repeat(builder, context.cast(builder, right, other, kind.dtype))
        if name in "<>":
            return builder.select(_compare(builder, name, left, right), left, right)
        return getattr(builder, "f" * (kind.dtype == types.float32) + name)(left, right)

    type_callable(operation)(lambda _: typer)
    for other in (LanesType, types.Number):
        lower_builtin(operation, LanesType, other)(emit)  # type: ignore[no-untyped-call]


_define(operator.add, "add")
_define(operator.sub, "sub")
_define(operator.mul, "mul")
_define(max, ">")
_define(min, "<")


def _address(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(data, context.get_value_type(LanesType(kind.dtype)).as_pointer())


def _load(_: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, row, values[0]), align=1)

    return LanesType(row.dtype)(row), emit


def _store(_: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, row, values[0]), align=1)

    return types.void(row, LanesType(row.dtype)), emit


def _spread(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = builder.bitcast(values[0], ir.VectorType(ir.IntType(1), WIDTH))
        return builder.zext(bits, context.get_value_type(signature.return_type))

    return LanesType(types.int16)(types.int64), emit


def _differing(_: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(_compare(builder, "!=", *values), _MASK)

    return types.int64(left, left), emit


def _among(_: Any, cards: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        wide = ir.VectorType(_MASK, WIDTH)
        bits = builder.shl(_repeat(builder, _MASK(1)), builder.zext(values[0], wide))
        found = builder.and_(bits, _repeat(builder, values[1]))
        return builder.bitcast(_compare(builder, "!=", found, ir.Constant(wide, None)), _MASK)

    return types.int64(cards, types.int64), emit


def _only(_: Any, mask: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = builder.bitcast(values[0], ir.VectorType(ir.IntType(1), WIDTH))
        return builder.select(bits, values[1], ir.Constant(values[1].type, None))

    return lanes(types.int64, lanes), emit


def _total(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums = values[0]
        while half := sums.type.count // 2:
            low, high = list(range(half)), list(range(half, 2 * half))
            sums = builder.fadd(_pick(builder, sums, low), _pick(builder, sums, high))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(lanes), emit


def shuffler(source: Callable[[int], int]) -> Any:
    """A kernel function that gives each lane the value of lane `source(lane)`, or 0 if none."""
    order = [source(lane) if 0 <= source(lane) < WIDTH else WIDTH for lane in range(WIDTH)]

    def shuffle(_: Any, lanes: Any) -> Any:
        return lanes(lanes), lambda _, builder, __, values: _pick(builder, values[0], order)

    return intrinsic(shuffle)


load: Any = intrinsic(_load)
"""The first 64 numbers of a contiguous array."""
store: Any = intrinsic(_store)
spread: Any = intrinsic(_spread)
"""1 in each lane of a mask, and 0 in the others."""
only: Any = intrinsic(_only)
"""The lanes of a mask as they are, and 0 in the others."""
differing: Any = intrinsic(_differing)
"""The mask of the lanes in which two values differ."""
among: Any = intrinsic(_among)
"""The mask of the lanes that hold the number of a card in a mask."""
total: Any = intrinsic(_total)
