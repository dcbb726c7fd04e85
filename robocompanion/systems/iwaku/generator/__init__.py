from typing import Any

NpcGenerator: Any = object
