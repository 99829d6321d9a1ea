plagio-name = Plagio
plagio-blurb = Complete a frase de um grande nome da literatura e descubra o final verdadeiro.
plagio-subject =
    { $credit }{ $translated ->
        [1] { " " }(tradução nossa)
       *[0] { "" }
    }
    <b>{ $prompt }…</b>
plagio-card = 🎩 <b>Você conduz a rodada { $number }.</b> Escolha uma frase:
plagio-card-entry =
    { $prompt }… <b>{ $truth }</b>
    <i>{ $credit }</i>
plagio-ask = Como termina? { $place ->
        [room] Me mande seu final no privado.
       *[private] Responda só com o seu final.
    }
plagio-vote = 🗳️ <b>Qual é o final verdadeiro?</b>
plagio-truth = ✅ O final verdadeiro: <b>{ $truth }</b>
plagio-pair = { $prompt }… <b>{ $text }</b>
plagio-rules =
    ✒️ <b>Plagio</b>
    Quem conduz escolhe o início de uma frase de um grande nome da literatura. O resto da turma me manda um final no privado. Eu misturo com o verdadeiro, e vocês votam.

    • 1 ponto por achar o final verdadeiro
    • 1 ponto por voto no seu final

    A partida acaba quando todo mundo tiver conduzido. Vence quem somar mais pontos.
