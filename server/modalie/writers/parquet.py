"""`parquet`: a row for each record, nested as in `jsonl`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec
from msgspec import inspect

from modalie.errors import FormatError, ModalieError
from modalie.records import Record, Result

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ModuleNotFoundError as error:
    raise ModalieError("Parquet needs pyarrow: install modalie with the extra `parquet`") from error

T = TypeVar("T")
_FORMAT_VERSION = "1"
_RECORDS_A_BATCH = 256  # held as Python objects
_BYTES_A_ROW_GROUP = 8 << 20
_SCALARS = {
    inspect.StrType: pa.string(),
    inspect.LiteralType: pa.string(),
    inspect.IntType: pa.int64(),
    inspect.FloatType: pa.float64(),
    inspect.BoolType: pa.bool_(),
}


def _arrow_type(kind: inspect.Type) -> pa.DataType:
    match kind:
        case inspect.StructType(fields=fields):
            return pa.struct([(field.name, _arrow_type(field.type)) for field in fields])
        case inspect.VarTupleType(item_type=item):
            return pa.list_(_arrow_type(item))
        case inspect.UnionType(types=(first, inspect.NoneType())):
            return _arrow_type(first)
    return _SCALARS[type(kind)]


def schema_of(record: type[Record]) -> pa.Schema:
    return pa.schema(_arrow_type(inspect.type_info(record)), metadata={"modalie.format": _FORMAT_VERSION})


SCHEMA = schema_of(Result)


def table_of(results: Sequence[Result]) -> pa.Table:
    return pa.Table.from_pylist(msgspec.to_builtins(results), SCHEMA)


def write_parquet(results: Iterable[Result], out: BinaryIO) -> None:
    write_tables(map(table_of, batches_of(results)), SCHEMA, out)


def batches_of(records: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(records)
    return iter(lambda: list(islice(remaining, _RECORDS_A_BATCH)), [])


def write_tables(batches: Iterable[pa.Table], schema: pa.Schema, out: BinaryIO) -> None:
    with pq.ParquetWriter(out, schema, compression="zstd") as file:
        tables, size = [], 0
        for table in batches:
            tables.append(table)
            size += table.nbytes
            if size >= _BYTES_A_ROW_GROUP:
                file.write_table(pa.concat_tables(tables))
                tables, size = [], 0
        if tables:
            file.write_table(pa.concat_tables(tables))


def stored_rows(path: Path) -> Iterator[dict[str, Any]]:
    with _opened(path) as file:
        for batch in file.iter_batches(_RECORDS_A_BATCH):
            yield from batch.to_pylist()


def stored_columns(path: Path) -> list[str]:
    with _opened(path) as file:
        return list(file.schema_arrow.names)


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        with pq.ParquetFile(path) as file:
            yield file
    except pa.ArrowException as error:
        raise FormatError(f"{path} cannot be read as Parquet: {error}") from error
