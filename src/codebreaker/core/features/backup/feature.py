"""Export and import. The shell decodes the file, and hands its games over in batches."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.backup import exporting, importing

FEATURE = Feature(
    actions={"export": Action(run=exporting.export), "import": Action(run=importing.on_file_chosen)}
)
