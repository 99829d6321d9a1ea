academia-name = Academia
academia-blurb = Invente um significado para uma palavra rara e descubra o verdadeiro.
academia-subject = <b>{ $prompt }</b> { $pos ->
        [noun] (substantivo)
        [verb] (verbo)
        [adjective] (adjetivo)
       *[other] { "" }
    }
academia-card = 🎩 <b>Você conduz a rodada { $number }.</b> Escolha uma palavra:
academia-card-entry = <b>{ $prompt }</b>{ $shown ->
        [1] : { $truth }
       *[0] { "" }
    }
academia-ask = O que será que significa? { $place ->
        [room] Me mande um significado convincente no privado.
       *[private] Responda com um significado convincente.
    }
academia-vote = 🗳️ <b>Qual é o significado verdadeiro?</b>
academia-truth = ✅ O significado verdadeiro: <b>{ $truth }</b>
academia-pair = <b>{ $prompt }</b>: { $text }
academia-rules =
    📖 <b>Academia</b>
    Quem conduz escolhe uma palavra rara. O resto da turma me manda um significado inventado no privado. Eu misturo com o verdadeiro, e vocês votam.

    • 2 pontos por achar o significado verdadeiro
    • 1 ponto por voto no seu blefe
    • 3 pontos por escrever o significado verdadeiro
    • 3 pontos para quem conduz, se ninguém achar

    Os pontos movem seu peão. Vence quem chegar primeiro ao fim do tabuleiro.
    Com três ou quatro, quem conduz também blefa; os 3 pontos substituem os que o blefe ganhou. Posso incluir blefes da casa.
    Com duas pessoas, uma escolhe a palavra e a outra tenta adivinhar entre cinco significados: 2 pontos se acertar, 1 para quem conduz se errar.
