import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.rules.judge import same_content_words

CLOSE = {
    "en": """
        FEAR OF BEES! | A fear of bees.
        fear of a bee | The fear of bees
        bee fear | Fear of bees
        laughing noisily | To laugh noisily
        noisily laugh | To laugh noisily
        a cafe for ladies 😂 | A café for a lady
        hopping on one foot | To hop on one foot
        baking pies | To bake a pie
        someone who doesn’t wash | A person who does not wash
        it's a kind of fish | A fish
        the tail of a horse | A horse's tail
        gloomy, silent and sad | Sad, gloomy and silent
        a cask or jar for wine | A jar or cask for wine
        red small birds | A small red bird
        boxes for knives | A box for a knife
        cover with moss | Covered with moss
        old coin; worthless thing | A worthless thing, an old coin
    """,
    "pt": """
        medo das abelhas | Medo de abelha
        ACAO DE LAVAR OS CAES | Ação de lavar um cão
        quem coleciona botoes | Pessoa que coleciona botão
        barco pequeno | Pequenos barcos
        preguicosa e lenta | Lento e preguiçoso
        cantando na rua | Cantar em ruas
        animais que comem flores | Animal que come flor
        cortar com faca | Cortar com uma faca
    """,
    "it": """
        paura delle api | La paura di un'ape
        barca piccola | Piccole barche
        chi colleziona bottoni | Persona che colleziona un bottone
        citta sull'acqua | Una città su acqua
        noiosa e lenta | Lento e noioso
        animali che mangiano funghi | Animale che mangia il fungo
        cantando nel bosco | Cantare nei boschi
    """,
    "pt-BR": "medo das abelhas | Medo de abelha",
    "de": "angst vor BIENEN! | Angst vor Bienen",
}

DIFFERENT = {
    "en": """
        love of fear | Fear of love
        a fear | A fear of bees
        anticlockwise | Clockwise
        tea with milk | Tea without milk
        a nap before lunch | A nap after lunch
        a gift to a king | A gift from a king
        able to swim | Not able to swim
        a bird that can't fly | A bird that can fly
        not rich but happy | Rich but not happy
        an organization | An organ
        a university | The universe
        an employer | An employee
        useless | Useful
        a boat house | A house boat
        a wine glass | A glass of wine
        a dog that bites men | A man that bites dogs
        a frightened person | A frightening person
        one who is loved | One who loves
        hoping | Hopping
        staring | A star
        a maker of glasses | A maker of glass
        news | New
        an evening | Even
        to duck | A duck
        eat slowly and drink quickly | Eat quickly and drink slowly
        love of cats, fear of mice and dogs | Love of cats and dogs, fear of mice
        black and white | Black or white
        a small dog with a big tail | A big dog with a small tail
        vitamin | Vitamin A
        15 metres | 1.5 metres
        -5 degrees | 5 degrees
        the + sign | The = sign
        a king's servant | A servant's king
        ... | !!!
    """,
    "pt": """
        bolo | Bola
        casar | Casa
        um porto | Uma porta
        músico | Música
        avô | Avó
        café com leite | Café sem leite
        amor ao medo | Medo ao amor
        quem não dorme | Quem dorme
        homem grande | Grande homem
        animal com chifres | Animal com um chifre
        dor na costa | Dor nas costas
        bebido | Bebida
        pai | País
    """,
    "it": """
        porto | Porta
        porti | Porte
        casi | Case
        sala | Sale
        menta | Mente
        pianti | Piante
        papa | Papà
        pesca | Pesce
        tazza da tè | Tazza di tè
        amore della paura | Paura dell'amore
        chi non dorme | Chi dorme
        prima della cena | Dopo la cena
        che ha gli occhi | Che ha un occhio
        amico vecchio | Vecchio amico
    """,
    "de": """
        Angst vor Biene | Angst vor Bienen
        die Angst | Angst
    """,
    "hi": "काल | कील",
    "../en": "bees | bee",
}


def pairs(table):
    return [
        (*line.strip().split(" | "), lang)
        for lang, text in table.items()
        for line in text.strip().splitlines()
    ]


@pytest.mark.parametrize(("answer", "truth", "lang"), pairs(CLOSE))
def test_the_same_content_words_are_close(answer, truth, lang):
    assert same_content_words(answer, truth, lang)
    assert same_content_words(truth, answer, lang)


@pytest.mark.parametrize(("answer", "truth", "lang"), pairs(DIFFERENT))
def test_a_lookalike_with_another_meaning_is_not_close(answer, truth, lang):
    assert not same_content_words(answer, truth, lang)
    assert not same_content_words(truth, answer, lang)


@given(st.text(max_size=60), st.sampled_from(["en", "pt", "it", "xx"]))
def test_a_further_content_word_is_never_close(text, lang):
    assert same_content_words(f"zebra {text}", f"zebra {text}", lang)
    assert not same_content_words(text, f"{text} zebra", lang)
