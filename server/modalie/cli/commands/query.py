import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from modalie.cli import options

_SAVED = (
    "capabilities, obligations, requirements, permissions, prohibitions, facts, denials, speculations, "
    "only-speculated, contradictions or by-source."
)
_EVERY_STATEMENT = "by-source"
_LONGEST_TIMEOUT = 1_000_000
_LONGEST_NAME = 1_000


def query(
    graphs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="GRAPH...", exists=True, dir_okay=False, help="RDF files, or saved results."),
    ] = None,
    sparql: Annotated[str | None, typer.Option(metavar="TEXT", help="A query. Our prefixes are declared.")] = None,
    file: Annotated[
        Path | None, typer.Option(metavar="Q.rq", exists=True, dir_okay=False, help="A file with a query.")
    ] = None,
    saved: Annotated[str | None, typer.Option(metavar="NAME", help=_SAVED)] = None,
    subject: Annotated[str | None, typer.Option(metavar="NAME", help="Bind ?entity to this subject.")] = None,
    about: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only statements about this thing, under any of its names. Needs no query."),
    ] = None,
    store: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Keep the graphs in this folder: they are loaded once."),
    ] = None,
    to: Annotated[
        Literal["table", "csv", "json"], typer.Option(case_sensitive=False, help="The format of the rows.")
    ] = "table",
    base_iri: options.BaseIri = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop a query that takes longer. Loading does not count.")
    ] = None,
    show: Annotated[bool, typer.Option("--show", help="Print the query, for use in another store.")] = False,
) -> None:
    """Ask a graph what X can do, what Y must do, what is only a guess, or any SPARQL query."""
    from modalie.cli.engine import run_engine
    from modalie.graph.answers import answer
    from modalie.graph.loading import in_memory
    from modalie.graph.rows import as_csv, as_json, as_table, for_reading
    from modalie.graph.store import open_store

    if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
        raise typer.BadParameter(f"give more than 0 seconds, and at most {_LONGEST_TIMEOUT:,}", param_hint="--timeout")
    if about is not None and not 0 < len(about.strip()) <= _LONGEST_NAME:
        raise typer.BadParameter(f"give a name of at most {_LONGEST_NAME:,} characters", param_hint="--about")
    if about is not None and sparql is None and file is None and saved is None:
        saved = _EVERY_STATEMENT
    text = _checked_query(sparql, file, saved, base_iri, timeout)
    if text is None and not (store and graphs):
        raise typer.BadParameter("give one of --sparql, --file and --saved, or --about")
    if show and text:
        print(text.rstrip())
        return
    if not graphs and store is None:
        raise typer.BadParameter("name a graph, or a --store")
    graph = open_store(store, graphs or (), base_iri) if store else in_memory(graphs or (), base_iri)
    if text is None:
        return

    def print_rows() -> None:
        found = answer(graph, text, subject, base_iri, about)
        if to == "table":
            sys.stdout.buffer.writelines(as_table(for_reading(found) if saved else found))
        else:
            sys.stdout.buffer.writelines(as_csv(found) if to == "csv" else as_json(found))
        sys.stdout.flush()

    run_engine(print_rows, timeout)


def _checked_query(
    sparql: str | None, file: Path | None, saved: str | None, base_iri: str | None, timeout: float | None
) -> str | None:
    """Checked before any graph is loaded, which can take minutes."""
    from modalie.cli.engine import run_engine
    from modalie.errors import ModalieError
    from modalie.graph.sparql import check, saved_query
    from modalie.writers.iris import prefixes_for

    if sum(given is not None for given in (sparql, file, saved)) > 1:
        raise typer.BadParameter("give only one of --sparql, --file and --saved")
    try:
        prefixes = prefixes_for(base_iri)
        text = file.read_text(encoding="utf-8-sig") if file else saved_query(saved) if saved is not None else sparql
        if text is not None:
            run_engine(lambda: check(text, prefixes), timeout)
    except UnicodeError as error:
        raise typer.BadParameter(f"{file} is not UTF-8") from error
    except ModalieError as error:
        raise typer.BadParameter(str(error)) from error
    return text
