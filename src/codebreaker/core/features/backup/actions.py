"""Export and import. The shell decodes the file, and hands its games over in batches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.backup import exporting, importing

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action

ACTIONS: dict[str, Action] = {"export": exporting.export, "import": importing.on_file_chosen}
