"""Reads a live reply that is not in English. Code finds its titles and prices, and the LLM all the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from generator.catalog.clean.values import amount_in
from generator.catalog.domain import Domain
from generator.catalog.types import Catalog, Item
from generator.planning.state import DialogueState
from generator.reading.sentence_model import TITLE
from generator.reading.types import TurnReading
from generator.reading.values import numbers_in
from generator.simulation.live.facts import StatedFact
from generator.simulation.live.reading import ReplyReader, ReplyReading
from generator.simulation.live.sentences import Sentence
from generator.simulation.live.types import LiveReply
from generator.text.language import Language
from generator.text.numerals import prices_in, with_plain_numbers
from generator.text.words import plain, sentence_spans


class OtherLanguageReader(ReplyReader):
    def __init__(self, catalog: Catalog, domain: Domain, language: Language) -> None:
        super().__init__(catalog, domain)
        self._language = language
        self._price = next((name for name in catalog.attributes if domain.role(name) == "price"), "")

    def read(
        self, reply: LiveReply, talk: DialogueState, said: str, by_llm: TurnReading | None = None
    ) -> ReplyReading:
        assert by_llm, "The settings require reader=llm."
        known, ids = self._catalog.items, reply.item_ids or ()
        listed = [known[each] for each in ids if each in known]
        sentences = tuple(self._sentences(plain(reply.text), [*listed, *reversed(talk.items)]))
        reading = ReplyReading(
            sentences,
            tuple(listed),
            tuple(each for each in ids if each not in known),
            tuple(self._prices(sentences, said, by_llm.fees)),
            questions=tuple(each.masked for each in sentences if each.is_question and not each.named),
        )
        reading = replace(self._by_llm(reading, by_llm, bool(listed)), marks=by_llm.marks)
        # The LLM would report the same wrong price again.
        return (
            reading if all(fact.is_true for fact, _ in reading.facts) else replace(reading, contradicted=())
        )

    def _sentences(self, text: str, in_play: Sequence[Item]) -> Iterator[Sentence]:
        mentions = [each for each in self.finder.find(text, in_play) if each.item]
        for start, end in sentence_spans(text, [each.span for each in mentions]):
            own, masked = [each for each in mentions if start <= each.span[0] < end], text[start:end]
            for first, last in sorted((each.span for each in own), reverse=True):
                masked = masked[: first - start] + TITLE + masked[last - start :]
            named = tuple(dict.fromkeys(each.item for each in own if each.item))
            yield Sentence(text[start:end], masked.replace("？", "?").replace("؟", "?"), named, ())

    def _prices(
        self, sentences: Sequence[Sentence], said: str, fees: Sequence[float]
    ) -> Iterator[tuple[StatedFact, str]]:
        """A sentence that names items and gives amounts must give a price, unless they are something else."""
        theirs = numbers_in(with_plain_numbers(said, self._language))
        for each in sentences:
            amounts = prices_in(with_plain_numbers(each.masked, self._language), self._language)
            prices = [n for item in each.named for v in item.values(self._price) if (n := amount_in(v))]
            gaps = [abs(first - second) for first, second in combinations([*prices, *theirs], 2)]
            if _any_near(amounts, prices):
                yield StatedFact(self._price, each.named, True), each.text
            elif prices and amounts and not _any_near(amounts, [*theirs, *fees, *gaps, sum(prices)]):
                yield StatedFact(self._price, each.named, False), each.text


def _any_near(amounts: list[float], others: list[float]) -> bool:
    """A price may lose its cents."""
    return any(
        abs(said - other) < (1 if said.is_integer() else 0.005) for said in amounts for other in others
    )
