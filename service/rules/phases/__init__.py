"""The phases that games build their rounds from."""

from service.rules.phases.base import Phase
from service.rules.phases.pick import Pick
from service.rules.phases.review import Review
from service.rules.phases.vote import Vote
from service.rules.phases.write import Write

PHASES: dict[str, Phase] = {"pick": Pick(), "write": Write(), "review": Review(), "vote": Vote()}
