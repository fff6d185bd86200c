## Files

place-line = linha { $line }
error-from-system =
    { $kind ->
        [NotFound] esse caminho não existe
        [PermissionDenied] falta permissão
        [StorageFull] o disco está cheio
        [AlreadyExists] já existe um arquivo com esse nome
       *[other] { $cause }
    }
error-cannot-read = não foi possível ler: { $cause }
error-cannot-write = não foi possível gravar: { $cause }
error-cannot-make-folder = não foi possível criar a pasta: { $cause }
error-folder-is-missing = a pasta não existe
error-not-a-plain-file = não é um arquivo comum
error-file-is-locked = outro programa está com ele aberto; feche-o lá
error-in-use = pertence ao catálogo em uso, ou está em uso para outra coisa; escolha outro nome
error-endless-link = é um link que leva de volta a si mesmo
error-not-replaced = { $cause }, por isso não será substituído; escolha outro nome
    .command-line = { error-not-replaced } ou acrescente --force
error-other-kind =
    já existe e não é { $kind ->
        [duelyard-replay] um replay
        [duelyard-settings] um arquivo de preferências
        [tuning] um ajuste
        [picture] uma imagem
        [page] uma página
        [notes] um arquivo de notas de atualização
       *[other] um arquivo deste tipo
    } com a marca do Duelyard
error-edited-since = foi editado depois que o Duelyard o salvou
error-other-contents = já existe, com outro conteúdo
error-there-already = ele já existe
columns-page-header = | coluna | significado | opções |
error-not-a-box = não é uma caixa, por isso não será alterado; escolha outro nome
error-too-large-to-open = não foi salvo, pois não poderia ser aberto de novo: { $cause }
error-no-own-folder = não há pasta para os seus arquivos; defina DUELYARD_HOME
error-cannot-rewrite = só é possível gravar os números de volta em JSON, CSV, .xlsx e .ods; salve a tabela em um desses formatos, ou exporte o catálogo
    .command-line = { error-cannot-rewrite } com `duelyard export`
error-is-a-folder = é uma pasta, e não um arquivo
error-file-too-large = é grande demais: o limite é { $limit } MB
error-is-a-workbook = isto é uma planilha ou um arquivo compactado, e não texto; só um catálogo pode ser uma planilha
error-nul-in-text = linha { $line }: há um caractere NUL, como em UTF-32 e em UTF-16 sem marca; salve o arquivo como UTF-8
error-empty-file = o arquivo está vazio
error-damaged-text = linha { $line }: não é texto { $encoding }; salve o arquivo como UTF-8

## Workbooks

place-sheet-row = linha { $row }
error-bad-workbook = isto não é uma planilha que se possa ler: está cortada, tem senha ou é outro tipo de arquivo compactado
error-damaged-workbook = a planilha está danificada: { $cause }
error-unsaved-formula = { $cell } é uma fórmula sem valor salvo; abra a planilha no Excel, ou no LibreOffice e tecle Ctrl+Shift+F9, e salve-a
error-error-cell = { $cell } contém o erro { $error }; corrija-o na sua planilha
error-error-text = contém o erro { $error }; corrija-o na sua planilha
error-formula-cell = { $cell } contém uma fórmula da planilha, que a mudança substituiria, então nada foi gravado; digite um número ali na planilha, ou exporte o catálogo
error-merged-cell = { $cell } está escondida sob uma célula mesclada, então nada foi gravado; desfaça a mesclagem
error-cell-not-found = { $cell } não tem um lugar próprio na planilha, então nada foi gravado
warning-hidden-sheet = esta aba está oculta, e é lida porque nenhuma aba visível ocupa o lugar dela
error-unpacks-too-large = é grande demais depois de descompactada: o limite é { $limit } MB

## Writing figures back

apply-other-extension = a cópia tem o mesmo formato do catálogo, então o nome deve terminar em .{ $extension }; uma exportação muda o formato
apply-left-in-tuning = { $fighter ->
    [unit] as tabelas não têm célula para algumas definições, então acrescente as linhas, ou guarde o ajuste para elas
   *[other] só os números de criaturas e golpes são gravados, então guarde o ajuste para as outras definições
    } ({ $count }): { $keys }
apply-nothing = nenhum número muda, então a cópia é igual ao catálogo
apply-place-copy = nada foi gravado, pois não foi possível ler a cópia de volta
apply-no-place = o arquivo não tem uma célula própria para { $keys }, então nada foi gravado; acrescente a coluna, ou exporte o catálogo
apply-side-effects = a cópia jogaria diferente do ajuste, então nada foi gravado. Estes decorrem de uma célula alterada, ou a compartilham: { $figures }
apply-other-rows = a cópia jogaria diferente do ajuste, então nada foi gravado: a tabela "{ $table }" teria outras linhas. Se ela tem uma linha de totais, que deixaria de bater, apague-a
apply-uncomputed = as fórmulas que dependem dos novos números ficam sem valor até você abrir a cópia em um editor de planilhas e salvá-la ({ $count }): { $cells }
apply-done = Números gravados em { $file }: { $count }
place-document-row = linha { $row }
error-one-table-only = este arquivo é uma tabela só, e não tem lugar para outra chamada { $table }. Use Salvar como, e indique uma planilha ou uma pasta.
error-cell-reads-otherwise = { $table }: linha { $row }: { $heading }: "{ $text }" seria lido como "{ $found }" depois de salvo, como acontece numa célula mesclada ou mostrada como porcentagem. Mude-a na sua planilha, ou use Salvar como com outro tipo de arquivo.
error-table-heading = { $cell } é um cabeçalho de uma tabela do Excel, que só o Excel pode mudar. Mude-o lá, ou use Salvar como com outro tipo de arquivo.
