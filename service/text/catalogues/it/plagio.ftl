plagio-name = Plagio
plagio-blurb = Completa una frase d'autore, poi scova il finale vero.
plagio-subject =
    { $credit }{ $translated ->
        [1] { " " }(traduzione nostra)
       *[0] { "" }
    }
    <b>{ $prompt }…</b>
plagio-card = 🎩 <b>Conduci tu il round { $number }.</b> Scegli una frase:
plagio-card-entry =
    { $prompt }… <b>{ $truth }</b>
    <i>{ $credit }</i>
plagio-ask = Come finisce? { $place ->
        [room] Mandami il tuo finale in privato.
       *[private] Rispondi solo con il tuo finale.
    }
plagio-vote = 🗳️ <b>Qual è il finale vero?</b>
plagio-truth = ✅ Il finale vero: <b>{ $truth }</b>
plagio-pair = { $prompt }… <b>{ $text }</b>
plagio-rules =
    ✒️ <b>Plagio</b>
    Chi conduce sceglie l'inizio di una frase d'autore. Gli altri mi mandano un finale in privato. Io li mescolo con quello vero, e voi votate.

    • 1 punto se trovi il finale vero
    • 1 punto per ogni voto al tuo finale

    La partita finisce quando tutti hanno condotto. Vince chi ha più punti.
