"""Export and import of all that the player has stored. The shell reads and writes the file."""

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.backup import exporting, importing

FEATURE = Feature(
    actions={"export": Action(run=exporting.export), "import": Action(run=importing.on_file_chosen)}
)
