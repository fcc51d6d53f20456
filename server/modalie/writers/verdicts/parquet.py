"""A column that passes through keeps its type. Where it has objects or several types, it is text."""

from collections.abc import Iterable
from typing import Any, BinaryIO

import pyarrow as pa

from modalie.records import Verdict
from modalie.writers.parquet import batches_of, schema_of, write_tables
from modalie.writers.verdicts.lines import Line, as_text, set_aside

_OWN = schema_of(Verdict)


def write(lines: Iterable[Line], out: BinaryIO) -> None:
    types: dict[str, pa.DataType] = {}

    def noted(batch: list[Line]) -> list[Line]:
        for name in dict.fromkeys(name for line in batch for name in line if name not in Verdict.__struct_fields__):
            types[name] = _widened(types.get(name, pa.null()), [line.get(name) for line in batch])
        return batch

    with set_aside(map(noted, batches_of(lines))) as batches:
        schema = pa.schema([*_OWN, *types.items()], _OWN.metadata)
        tables = (pa.table([_column(field, batch) for field in schema], schema) for batch in batches)
        write_tables(tables, schema, out)


def _widened(known: pa.DataType, values: list[Any]) -> pa.DataType:
    try:
        both = [pa.schema([("values", one)]) for one in (known, pa.array(values).type)]
        widened = pa.unify_schemas(both, promote_options="permissive")[0].type
    except (pa.ArrowException, OverflowError):
        return pa.string()
    return pa.string() if "struct<" in str(widened) else widened  # Parquet cannot hold an empty one


def _column(field: pa.Field, batch: list[Line]) -> pa.Array:
    values = [line.get(field.name) for line in batch]
    if field.type == pa.string():
        return pa.array(map(as_text, values), field.type)
    return pa.array(values).cast(field.type, safe=False)
