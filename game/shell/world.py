"""An esper world as an object. No other module calls esper's functions."""

import itertools
from collections.abc import Iterable
from typing import TypeVar

import esper

A = TypeVar("A")
B = TypeVar("B")

_numbers = itertools.count()


class World:
    """Entities, their components, and the systems that step them.

    esper's functions act on one current world for the whole process. Each method here first makes this world current.
    """

    def __init__(self) -> None:
        self._name = f"world {next(_numbers)}"

    def set_systems(self, systems: Iterable[esper.Processor]) -> None:
        """Add systems, which will run in the order given."""
        self._enter()
        for number, system in enumerate(systems):
            esper.add_processor(system, priority=-number)

    def step(self) -> None:
        """Run each system once."""
        self._enter()
        esper.process()

    def clear(self) -> None:
        """Delete all entities. The systems stay."""
        self._enter()
        esper.clear_database()

    def close(self) -> None:
        self._enter()
        esper.switch_world("default")
        esper.delete_world(self._name)

    def create_entity(self, *components: object) -> int:
        self._enter()
        return esper.create_entity(*components)

    def delete_entity(self, entity: int) -> None:
        self._enter()
        esper.delete_entity(entity, immediate=True)

    def delete_all(self, *kinds: type[object]) -> None:
        """Delete every entity that has a component of one of these kinds."""
        for kind in kinds:
            for entity, _component in self.get_component(kind):
                self.delete_entity(entity)

    def add_components(self, entity: int, *components: object) -> None:
        """Add components to an entity, in place of any of the same kind."""
        self._enter()
        for component in components:
            esper.add_component(entity, component)

    def remove_component(self, entity: int, kind: type[object]) -> None:
        """Remove a component, if the entity has it."""
        self._enter()
        esper.try_remove_component(entity, kind)

    def has_component(self, entity: int, kind: type[object]) -> bool:
        self._enter()
        return esper.has_component(entity, kind)

    def component_for_entity(self, entity: int, kind: type[A]) -> A:
        self._enter()
        return esper.component_for_entity(entity, kind)

    def try_component(self, entity: int, kind: type[A]) -> A | None:
        self._enter()
        return esper.try_component(entity, kind)

    def get_component(self, kind: type[A]) -> list[tuple[int, A]]:
        """List the entities that have a component of this kind, each with it."""
        self._enter()
        return esper.get_component(kind)

    def get_components(self, first: type[A], second: type[B]) -> list[tuple[int, tuple[A, B]]]:
        """List the entities that have components of both kinds, each with them."""
        self._enter()
        return esper.get_components(first, second)

    def singleton(self, kind: type[A]) -> A:
        """Find a component of which the world has exactly one."""
        return self.get_component(kind)[0][1]

    def replace_singleton(self, component: object) -> None:
        """Put a component in the place of the world's only one of its kind."""
        entity, _old = self.get_component(type(component))[0]
        self.add_components(entity, component)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)
