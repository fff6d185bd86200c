usage-faint-rate = esperava um número de 0 para cima, como 0.5
spots-cannot-sort = este catálogo não tem dados para essa coluna
    .command-line = este catálogo não tem dados para essa coluna; veja --rewards

## Where to hunt

rewards-none = o arquivo não tem experiência nem loot para aproveitar
spots-without-regions = este catálogo não tem regiões
plot-spots = Abates por hora de { $name }
report-spots = Onde { $name } caça no nível { $level }
report-spots-none = Nenhum local passa pelos filtros.
report-spots-pace =
    O ritmo é nosso, não do jogo: real_turn_ms={ $turn } between_fights_ms={ $between } heal_between={ $heal } faint_cost_ms={ $faint }
    Os selvagens têm wild_hp_boost={ $hp } wild_damage_boost={ $damage }
caveat-no-levels = O catálogo não tem níveis de caça, então cada espécie fica no nível do aliado.
caveat-off-the-map = { $count } locais têm nível de caça, mas não estão no mapa do arquivo.
    .command-line = { $count } locais não têm região: o arquivo lhes dá um nível de caça, mas não um lugar no mapa. --region os deixa de fora.
caveat-rewards-from = Experiência e ouro vêm de { $file }, pelo id da espécie.
caveat-other-level = Em { $count } locais o selvagem tem outro nível naquele arquivo, então as recompensas podem diferir.
caveat-no-experience = O catálogo não dá a experiência.
    .command-line = Não há coluna de experiência, pois o catálogo não a informa; veja --rewards.
caveat-no-gold = Ele não tem loot com preços, então não há ouro.
    .command-line = Não há coluna de ouro, pois o catálogo não tem loot com preços; veja --rewards.
caveat-unrewarded = { $count } locais têm uma célula vazia, pois falta a experiência, o loot ou o preço de um item.

## The IVs behind a stat sheet

ivs-six-stats = esperava seis atributos, como PS/Atq/Def/Atq. Esp./Def. Esp./Velocidade, mas vieram { $count }
ivs-sheet = { $name } no nível { $level } e com qualidade { $quality }
ivs-none-fits = nenhum IV de 0 a { $most } dá { $faults }; confira o nível, e se a qualidade tem todas as casas decimais
ivs-fault = { $name } { $stat } ({ $nearest })
ivs-gives = o IV { $iv } dá { $stat }
ivs-or = { $first }, nem { $next }
ivs-heading = { $name }, nível { $level }, qualidade { $quality }
ivs-several = Neste nível vários IVs dão o mesmo atributo. O lutador fica com o do meio.

## The best team

team-creature = criatura "{ $name }"
team-empty-box = a caixa está vazia; guarde uma criatura nela
    .command-line = a caixa está vazia; guarde uma criatura com `duelyard box add LUTADOR`, ou pela janela
team-small-box = a caixa só tem { $count }, então resta apenas escolher a ordem
    .command-line = { team-small-box }; veja `duelyard box add`
plot-team = Taxa de vitórias, %
plot-team-best = A melhor equipe
plot-team-by-stats = Os maiores totais de atributos
plot-team-head-to-head = A melhor, no confronto direto
report-team-spread = uma amostra do elenco
report-team-search =
    { $trials ->
        [1] A única equipe testada
       *[other] A melhor de { $trials } equipes testadas
    } na semente { $seed }, contra { $rivals }
report-team-check =
    Conferida com { $runs } batalhas na semente { $seed }, que a busca nunca viu:
    Ela vence { $best }.
    Os maiores totais de atributos ({ $names }) vencem { $by_stats }.
    São { $points } pontos ({ $interval }). No confronto direto ela vence { $direct }.

## What `check` finds odd in a catalogue

oddity-shared_names = Nomes que várias entradas compartilham
oddity-no_moves = Criaturas do catálogo sem nenhum golpe com poder
oddity-varying_moves = Golpes cujos números variam entre as espécies
oddity-status_with_power = Golpes de status com poder, que lutam como físicos
oddity-vacant_spots = Locais do mapa sem criatura
oddity-unpriced_loot = Itens que podem cair e não têm preço
oddity-filled_ids = Criaturas sem id, que recebem um a partir do nome
oddity-filled_special_stats = Criaturas sem atributos especiais, que repetem o Ataque e a Defesa
oddity-forms = Formas que dividem um número, e recebem um id a partir do nome
oddity-varying_power = Golpes cujo poder o Essentials calcula na batalha, e que aqui nunca são usados
oddity-filled_cooldowns = Golpes sem recarga, que recebem uma conforme o poder
oddity-filled_categories = Golpes sem categoria, que recebem a do seu tipo na Geração 1
oddity-undefined_moves = Golpes citados mas sem números, que ficam de fora
measure-switches = Trocas
measure-switches-help = Quantas vezes o treinador troca em uma luta.
measure-hits = Acertos
measure-hits-help = Quantas vezes acerta em uma luta.
measure-basic_share = Ataques básicos
measure-basic_share-help = A parcela de seus acertos que são ataques básicos.
