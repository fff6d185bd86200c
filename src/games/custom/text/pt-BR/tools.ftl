## A ficha de uma unidade

custom-card-cost =
    { $count ->
        [1] Custo: { $cost }
       *[other] Custo: { $cost } cada, { $total } no total
    }
custom-card-before-items = ({ $value } sem os itens)
custom-card-abilities = Habilidades
custom-card-items = Itens
custom-card-statuses = Estados que aplica
custom-card-summons = Invocações
custom-card-damage-formula = Todo dano passa depois pela fórmula do jogo: { $formula }

## As orações que descrevem uma habilidade, em ordem

custom-says-on =
    { $on ->
        [start] No início
        [every] A cada tique
        [hit] Quando um lançamento seu fere um inimigo
        [hurt] Quando o lançamento de um inimigo a fere
        [kill] Quando mata um inimigo
        [death] Quando cai
       *[cast] { $at ->
            [ally] Lançada em um aliado
            [self] Lançada em si mesma
           *[foe] Lançada em um inimigo
        }
    }
custom-says-beat = A cada { $time } s
custom-says-range = a até { $most }
custom-says-ranges = a uma distância de { $least } a { $most }
custom-says-aimed =
    { $at ->
        [ally] mirando um aliado
       *[foe] mirando um inimigo
    }
custom-says-choosing = escolhendo { $rule }
custom-says-cooldown =
    { $is_cast ->
        [true] a cada { $time } s
       *[false] no máximo a cada { $time } s
    }
custom-says-first = pela primeira vez após { $time } s
custom-says-cost = por { $amount } de { $pool }
custom-says-if = se { $condition }
custom-says-windup = Prepara-se por { $time } s.
custom-says-recovery = Recupera-se por { $time } s.
custom-says-projectile =
    { $follows ->
        [true] Voa a { $tiles } por segundo.
       *[false] Voa a { $tiles } por segundo, até a casa onde o alvo estava.
    }
custom-says-damage =
    { $has_kind ->
        [true] Causa { $amount } de dano ({ $what }) contra { $whom }
       *[false] Causa { $amount } de dano contra { $whom }
    }
custom-says-heal = Restaura { $amount } de HP para { $whom }
custom-says-gain =
    { $is_negative ->
        [true] Faz { $whom } perder { $amount } de { $what }
       *[false] Dá { $amount } de { $what } para { $whom }
    }
custom-says-apply =
    { $has_amount ->
        [true] Aplica { $what } (amount { $amount }) sobre { $whom }
       *[false] Aplica { $what } sobre { $whom }
    }
custom-says-remove =
    { $is_tag ->
        [true] Livra { $whom } de todo estado do tipo { $what }
       *[false] Livra { $whom } de { $what }
    }
custom-says-push =
    { $is_negative ->
        [true] Puxa { $whom } por até { $tiles }
       *[false] Empurra { $whom } por até { $tiles }
    }
custom-says-leap =
    { $is_negative ->
        [true] Salta até { $tiles } para evitar { $whom }
       *[false] Salta até { $tiles } para alcançar { $whom }
    }
custom-says-summon = Invoca { $amount } × { $what } onde está { $whom }
custom-says-whom =
    { $to ->
        [self] a própria unidade
        [foes] cada inimigo
        [allies] a própria unidade e cada aliado
        [others] cada outro aliado
        [all] cada unidade
       *[target] o alvo
    }
custom-says-area =
    { $shape ->
        [self] a até { $tiles }
        [line] em uma linha de { $tiles } na direção do alvo
        [cone] em um cone de { $tiles } na direção do alvo
        [chain] em uma corrente que parte do alvo, com saltos de até { $tiles }
       *[target] a até { $tiles } do alvo
    }
custom-says-count = (no máximo { $count })
custom-says-for = por { $time } s
custom-says-chance =
    { $is_known ->
        [true] com { $chance }% de chance
       *[false] com chance de { $chance }
    }

## As frases que descrevem um estado, um item ou uma unidade

custom-says-changes = Dá { $list }.
custom-says-add = { $sign }{ $amount } de { $stat }
custom-says-percentage = { $sign }{ $amount }% de { $stat }
custom-says-factor = { $stat } × { $amount }
custom-says-blocks = Impede { $list }.
custom-says-blocked =
    { $what ->
        [move] seus passos
        [cast] seus lançamentos
        [target] que os inimigos a escolham
        [damage] o dano que sofreria
       *[other] suas habilidades do tipo { $what }
    }
custom-says-has = Tem { $list }.
custom-says-lasts = Dura { $time } s.
custom-says-stacks-up-to = Acumula até { $count } vezes.
custom-says-stacking =
    { $stacking ->
        [stack] Acumula sem limite.
        [replace] Um novo substitui o anterior.
        [ignore] Um segundo é ignorado.
       *[strongest] Só o mais forte conta.
    }
custom-says-price = Custa { $cost }.
custom-says-mark = Não faz nada por si só.
custom-says-targets = Entre os inimigos, mira { $rule }.
custom-says-kites = Recua de um inimigo a menos de { $tiles }, enquanto não tem o que lançar.
custom-says-rule =
    { $rule ->
        [nearest] o mais próximo
        [weakest] o de menor HP
        [neediest] o de menor fração de HP
        [farthest] o mais distante
       *[highest] o de maior { $formula }
    }
custom-says-tiles =
    { $count ->
        [1] 1 casa
       *[other] { $count } casas
    }
custom-says-and = { $others } e { $last }

## O laboratório. Uma mensagem custom-ID substitui a mensagem ID que os outros jogos têm.

custom-army-name = Exército de { $lead } ({ $count })
custom-error-two-games = os dois exércitos não são do mesmo jogo: cada um tem o seu { $name }
custom-report-damage-by-move = Dano por habilidade
custom-report-audit = Habilidades: { $moves }. Unidades: { $entrants }, auditadas em { report-pairings }, com { report-runs } por confronto, semente { $seed }.
custom-audit-scope = Habilidades: { $moves }. Unidades: { $entrants }, auditadas em { report-pairings } de { report-runs }, e em pequenos exércitos.
custom-report-unknown-moves = Habilidades que nenhuma destas unidades pode ter
custom-audit-unknown-moves = { custom-report-unknown-moves }
custom-report-never-picked = Habilidades que nunca disparam
custom-report-harmless = Unidades que não ferem ninguém
custom-lab-no-base-stats = os desvios são medidos pelo custo das unidades, então dê à tabela de unidades uma coluna chamada cost
custom-lab-side-key = uma chave como a.level pede dois lutadores; para o elenco, defina a célula de todas as unidades, como em unit.*.level=2
custom-lab-factor-of-constant = { $key }: só uma célula das tabelas pode ser multiplicada, como em unit.*.hp=x0.5..x2
custom-lab-too-many-keys = { $count } chaves são demais para uma busca: o máximo é { $most }; indique menos, ou multiplique-as juntas, como em unit.*.hp=x0.5..x2
custom-notes-creatures = Unidades
custom-notes-others = Habilidades, estados, itens e invocações
custom-notes-columns = | Unidade | Antes | Depois | Mudança |
custom-notes-of-roster = Cada unidade contra as outras, em { $runs } lutas simuladas de cada confronto.
