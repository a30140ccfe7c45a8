_id: duelHandbookptBR
_key: "!journal!duelHandbookptBR"
name: Manual do Dramatic Duels (português)
# Bold type is kept for the words on the module's controls, which a test holds to the language files.
pages:
  - _id: duelPageMage0000
    name: Duelo de Magos
    text:
      content: >-
        <p>Dois conjuradores travam uma disputa só deles no meio da batalha, e a magia que transborda ajuda e atrapalha
        todos ao redor. Cada duelista tem um <em>lado</em>, e as outras criaturas desse lado são seus <em>aliados</em>.
        Cada rodada abre com uma <em>troca</em>, antes de todos os turnos.</p>

        <h2>Se você é duelista</h2>
        <ol>
        <li>A janela do duelo abre sozinha. Escolha um <strong>Espaço de magia</strong> e uma
        <strong>Postura</strong>.</li>
        <li>Clique em <strong>Travar</strong>. Ninguém vê sua escolha até os dois travarem, nem o Mestre. Até lá, você
        pode <strong>Destravar</strong> e pensar melhor, ou se render.</li>
        <li>As duas escolhas são reveladas juntas. O módulo gasta os espaços, rola os dados e atualiza as fichas.</li>
        </ol>
        <p>A troca gasta sua ação. Você ainda pode se mover no seu turno, e os outros ainda podem atacar você. O duelo
        acaba quando um duelista cai a 0 PV ou se rende. A janela se recolhe enquanto não tem nada a perguntar. Se você
        a fechar, clique em <strong>Abrir o duelo</strong> no cartão do chat.</p>

        <h2>Posturas</h2>
        <p>A postura que vence a outra tem vantagem no teste. Posturas iguais não dão vantagem.</p>
        <table>
        <thead><tr><th>Postura</th><th>Vence</th><th>Além disso</th></tr></thead>
        <tbody>
        <tr><td><strong>Ataque</strong></td><td>Ardil</td><td>Causa 3d6 ao oponente, não importa quem vença o
        teste.</td></tr>
        <tr><td><strong>Ardil</strong></td><td>Escudo</td><td>Você rola dois buffs e escolhe um.</td></tr>
        <tr><td><strong>Escudo</strong></td><td>Ataque</td><td>Você rola dois debuffs e escolhe um.</td></tr>
        </tbody>
        </table>

        <h2>O que um espaço rende</h2>
        <ul>
        <li><em>O teste.</em> Os dois rolam Arcanismo com o atributo de conjuração e somam metade do nível do espaço,
        arredondada para baixo.</li>
        <li><em>Dano.</em> Quem perde sofre 1d6 por nível do espaço de quem vence. No empate, cada um sofre esse dano
        pelo próprio espaço.</li>
        <li><em>A sorte do seu lado.</em> Você rola um d20 mais o nível do espaço na
        @UUID[Compendium.dramatic-duels.tables.RollTable.duelBuffTablptBR]{tabela de buffs}, em que alto é bom, e um d20
        menos o nível na @UUID[Compendium.dramatic-duels.tables.RollTable.duelDebuffTaptBR]{tabela de debuffs}, em que
        baixo é ruim. Os dois efeitos atingem cada um dos seus aliados, nunca você.</li>
        </ul>
        <p>Um espaço alto bate mais forte, mas traz ao seu lado desastres piores junto com dádivas melhores. Dois efeitos
        são só seus: Magia Recuperada devolve o espaço, e Magia Faminta cobra um segundo espaço do mesmo nível, ou esse
        número de pontos de feitiçaria. Se não pagar, você perde o teste.</p>
        <p>Por exemplo: você escolhe Ardil com um espaço de 5º nível contra Escudo. Rola com vantagem e soma 2. Se
        vencer, o oponente sofre 5d6. Seus buffs são 9 + 5 e 1 + 5, então você escolhe entre Aceleração (14) e Vento a
        Favor (6).</p>

        <h2>Seus dados e suas características</h2>
        <p>Marque <strong>Eu rolo meus dados</strong>, e o duelo espera você clicar em <strong>Rolar</strong>. Quando
        seu lado está perdendo um teste ou falhando em uma salvaguarda, o módulo oferece o que pode virar o resultado,
        como Inspiração Heroica ou Palavras de Interrupção. Gaste uma opção ou clique em <strong>Aceitar</strong>.
        Vantagem, um Presságio e um espaço criado com pontos de feitiçaria vão junto com a escolha secreta. Dados e
        características funcionam do mesmo jeito no Duelo Leve e no Embate de Magias. Tudo isso é decisão nossa.</p>

        <h2>Se você está em um dos lados</h2>
        <p>Você não precisa anotar nada. Uma barra à esquerda da tela lista o que afeta suas criaturas nesta rodada, e as
        jogadas e o dano delas mudam sozinhos. Marque uma criatura como alvo antes de atacá-la, para que os efeitos dela
        também contem. A mesma barra mostra um botão quando você pode fazer algo:</p>
        <table>
        <thead><tr><th>Efeito</th><th>Quando</th><th>Seu clique</th></tr></thead>
        <tbody>
        <tr><td>Clarão Ofuscante</td><td>No seu turno</td><td>Um inimigo a até 5 pés passa na salvaguarda ou fica
        cego.</td></tr>
        <tr><td>Passo Fugaz</td><td>No seu turno</td><td>Abre um pequeno mapa. Escolha um lugar a até 10 pés, com um
        clique ou com as setas e Enter.</td></tr>
        <tr><td>Golpe Potente</td><td>No seu turno, antes de rolar o dano</td><td>Soma os dados do efeito a essa
        jogada.</td></tr>
        <tr><td>Revide da Tormenta</td><td>Depois que um ataque acerta você</td><td>Gasta sua reação para lançar um raio
        em quem atacou.</td></tr>
        </tbody>
        </table>
        <p>Com Infusão de Força, escolha o tipo Força na janela da jogada de dano. Se você digitar o dano na ficha ou
        rolar uma salvaguarda por ela, o módulo não tem como saber a causa, então a barra pergunta sobre cada efeito que
        possa valer.</p>

        <h2>Nossas decisões</h2>
        <p>O original deixa estes pontos em aberto.</p>
        <ul>
        <li>Um efeito com duração vai até a próxima troca.</li>
        <li>O dano do duelo é de força, é mágico e não vem de uma magia. Atinge os dois duelistas ao mesmo tempo.</li>
        <li>Nas tabelas, um total acima de 20 conta como 20, e um abaixo de 1, como 1. Um efeito repetido vale uma vez
        só.</li>
        <li>Espaços de pacto são uma opção à parte. Sem espaços, você duela com um espaço de nível 0.</li>
        <li>Aliados com 0 PV ficam de fora. As distâncias vão de borda a borda e contam a altura.</li>
        </ul>

        <h2>Treino</h2>
        <p>Clique em <strong>Treinar duelo</strong>, no rodapé da aba Atores, para enfrentar um oponente automático. Nada
        é gravado na sua ficha. Se os jogadores puderem desafiar, clique ali em <strong>Iniciar duelo</strong> e marque a
        caixa de treino. Um Mestre precisa estar conectado.</p>

        <h2>Criação</h2>
        <p>Do artigo de blog “Dramatic Mage Duels in D&amp;D 5e”, que parte de uma disputa da Mage Hand Press e adapta
        tabelas de SwordMeow.</p>

  - _id: duelPageLite0000
    name: Duelo Leve
    text:
      content: >-
        <p>Um duelo esportivo por pontos, com lâminas ou com magia. Ninguém sofre dano, nenhum espaço é gasto, e não é
        preciso haver combate.</p>

        <h2>Como jogar</h2>
        <ol>
        <li>Se você receber um desafio, ou se houver aposta, leia os termos e clique em <strong>Aceitar</strong> ou
        <strong>Recusar</strong>.</li>
        <li>Clique em uma postura. Ela fica em segredo, até para o Mestre, enquanto os dois não escolherem. Até lá, você
        pode <strong>Destravar</strong> a escolha ou se render.</li>
        <li>Os dois fazem o teste de atributo da sua postura e somam o bônus de proficiência. A postura que vence a outra
        tem vantagem. O maior total marca um ponto, e começa o próximo <em>assalto</em>.</li>
        </ol>
        <table>
        <thead><tr><th>Duelo</th><th>Postura</th><th>Atributo</th><th>Vence</th></tr></thead>
        <tbody>
        <tr><td>Marcial</td><td><strong>Ataque</strong></td><td>Força</td><td>Finta</td></tr>
        <tr><td>Marcial</td><td><strong>Finta</strong></td><td>Destreza</td><td>Defesa</td></tr>
        <tr><td>Marcial</td><td><strong>Defesa</strong></td><td>Constituição</td><td>Ataque</td></tr>
        <tr><td>Mágico</td><td><strong>Reflexão</strong></td><td>Inteligência</td><td>Instinto</td></tr>
        <tr><td>Mágico</td><td><strong>Instinto</strong></td><td>Sabedoria</td><td>Engano</td></tr>
        <tr><td>Mágico</td><td><strong>Engano</strong></td><td>Carisma</td><td>Reflexão</td></tr>
        </tbody>
        </table>
        <p>Seu melhor atributo é também sua postura mais previsível. Um duelo mágico exige Conjuração ou Magia de Pacto.
        Se a sua mesa usa <strong>Treinamento Monástico</strong>, um monge pode rolar Sabedoria em qualquer postura
        marcial.</p>

        <h2>Como vencer</h2>
        <table>
        <thead><tr><th>Termos</th><th>Vence quem primeiro</th></tr></thead>
        <tbody>
        <tr><td><strong>Placar</strong></td><td>chegar aos pontos combinados</td></tr>
        <tr><td><strong>Torneio</strong></td><td>abrir a diferença de pontos combinada</td></tr>
        <tr><td><strong>Primeiro sangue</strong></td><td>ganhar um assalto por 10 ou mais</td></tr>
        </tbody>
        </table>

        <h2>Desafios e apostas</h2>
        <p>Se o Mestre permitir <strong>Desafios de jogadores</strong>, marque o oponente como alvo, clique com o botão
        direito no seu token e clique em <strong>Iniciar duelo</strong>. Cada lado pode apostar moedas e descrever por
        escrito o que mais estiver em jogo.</p>

        <h2>Nossas decisões</h2>
        <p>O original deixa estes pontos em aberto.</p>
        <ul>
        <li>Se nada for combinado, Placar vai até 3 pontos, e Torneio, até 2 de diferença. Empate não marca ponto.</li>
        <li>A proficiência conta exatamente uma vez, então Versatilidade não soma nada. Um monge usa o melhor
        atributo.</li>
        <li>No fim, as moedas de quem perde passam para a ficha de quem vence. Quem se rende perde a aposta. Com empate
        ou duelo cancelado, nada muda de mãos.</li>
        </ul>

        <h2>Criação</h2>
        <p>O Duelo Leve é o Dueling Lite, versão 0.3, de Eric J. Earley.</p>

  - _id: duelPageBracket0
    name: Torneios e Apostas
    text:
      content: >-
        <p>Um torneio é um mata-mata de Duelo Leve com 3 a 32 participantes. Todas estas regras são nossas.</p>

        <h2>A chave</h2>
        <ul>
        <li>O Mestre seleciona tokens e clica em <strong>Torneio</strong> na aba Atores. O mesmo botão mostra a chave a
        todos.</li>
        <li>Se os participantes não completarem a chave, os cabeças de chave pulam a primeira fase.</li>
        <li>Quem se rende ou sai do torneio perde a luta. Uma luta empatada é disputada de novo.</li>
        <li>As inscrições são cobradas no início e devolvidas se o torneio for cancelado. Quem vence fica com elas e com
        o que o Mestre tiver acrescentado.</li>
        <li>O Mestre pode desfazer uma luta enquanto nenhuma outra que dependa dela tiver começado.</li>
        </ul>

        <h2>Apostas</h2>
        <ul>
        <li>Se as apostas forem permitidas, o Mestre pode abri-las antes do primeiro assalto de qualquer luta. Ninguém
        escolhe postura até elas fecharem.</li>
        <li>Digite sua aposta e clique em um duelista. As moedas saem da sua bolsa na hora. Você não pode apostar na
        própria luta.</li>
        <li>A aposta vencedora volta em dobro. Se o Mestre mostrar as chances, ela paga de acordo com elas, no máximo 10
        para 1.</li>
        <li>Em caso de rendição, empate ou cancelamento, você recebe suas moedas de volta.</li>
        </ul>

        <h2>Rivais</h2>
        <p>Um duelo encerrado oferece uma <strong>Revanche</strong>, e dois que já se enfrentaram veem quem lidera.</p>

  - _id: duelPageClash000
    name: Embate de Magias
    text:
      content: >-
        <p>Todas as magias de uma rodada contam como conjuradas no mesmo instante. Quando uma magia mira você e você
        ainda não agiu na rodada, pode responder com uma magia sua. As duas se chocam, e a mais forte passa.</p>

        <h2>Conjurar primeiro</h2>
        <p>Marque uma criatura como alvo e conjure pela ficha, como sempre. Se o alvo puder responder, sua magia espera à
        vista de todos, sem gastar nada. Se ninguém responder, ela segue. Enquanto não houver resposta, você pode
        <strong>Retirar a magia</strong>. Para uma magia de área, marque como alvo quem está nela e clique em
        <strong>Incluir meus alvos</strong>.</p>

        <h2>Responder</h2>
        <p>Uma janela mostra a magia que vem aí e suas três melhores respostas. Clique em <strong>Responder</strong> ou
        conjure pela ficha; ou então clique em <strong>Recusar</strong>. Responder custa a ação desta rodada e o espaço
        ou uso, mesmo que sua magia seja anulada. A última resposta rola o embate. Antes disso, um aliado que ainda não
        agiu pode <strong>Entrar</strong> em qualquer lado pelo cartão do chat, com o mesmo custo, e divide o prejuízo se
        o lado perder.</p>
        <p>Para receber menos perguntas, escolha <strong>Não para truques</strong>, <strong>Não nesta rodada</strong> ou
        <strong>Nunca</strong>. O sino no rastreador de combate desfaz isso.</p>

        <h2>O que acontece</h2>
        <p>Vale o primeiro item que se aplicar.</p>
        <ol>
        <li><em>Uma decisão registrada.</em> Égide (Escudo Arcano) e Mísseis Mágicos se anulam. Contramagia funciona como
        diz o próprio texto. Égide e magias parecidas são conjuradas primeiro, e depois a outra segue normalmente. O livro
        de decisões do Mestre cresce conforme vocês jogam.</li>
        <li><em>Dano contra dano.</em> Os dois rolam o dano, e ninguém faz salvaguarda. Quem perde sofre só a diferença:
        uma Bola de Fogo de 31 contra um Relâmpago de 24 causa 7. Com vários conjuradores, cada lado soma seu dano, e
        quem vence divide a diferença entre os perdedores.</li>
        <li><em>Qualquer outro caso.</em> Cada conjurador faz a salvaguarda contra a magia do outro, como na tabela.</li>
        </ol>
        <table>
        <thead><tr><th>Salvaguardas</th><th>Resultado</th></tr></thead>
        <tbody>
        <tr><td>Os dois passam</td><td>Nenhuma magia faz efeito.</td></tr>
        <tr><td>Um falha</td><td>Ele sofre a magia do outro.</td></tr>
        <tr><td>Os dois falham</td><td>Só a magia de nível mais alto faz efeito.</td></tr>
        </tbody>
        </table>

        <h2>O bloqueio</h2>
        <p>Quando a magia de um conjurador fica sem resposta, quem se recusou a responder não pode conjurar contra ele
        pelo resto da rodada. Armas e reações continuam valendo, assim como magias contra outros alvos. O rastreador de
        combate mostra um cadeado ao lado desse conjurador e um visto ao lado de quem já agiu.</p>

        <h2>Nossas decisões</h2>
        <p>O original deixa estes pontos em aberto.</p>
        <ul>
        <li>Uma magia de reação custa só a sua reação e pode ser a resposta mesmo depois de você agir.</li>
        <li>O nível de uma magia é aquele em que você a conjura. Se os dois falharem com níveis iguais, ou se os totais
        de dano empatarem, as duas magias se anulam.</li>
        <li>Contra dano, uma magia com jogadas de ataque apenas soma seus dardos ou raios. Contra qualquer outra coisa,
        um acerto conta como falha na salvaguarda. O mesmo vale para uma magia nociva que não permite salvaguarda.</li>
        <li>Quem passa na salvaguarda contra uma magia como Bola de Fogo ainda sofre metade, a menos que o Mestre tenha
        desligado isso.</li>
        <li>Os outros na área da magia vencedora enfrentam a diferença, com a salvaguarda de sempre. Uma magia anulada
        não fere ninguém.</li>
        <li>O Mestre decide os embates com curas, buffs, muralhas e afins.</li>
        </ul>

        <h2>Criação</h2>
        <p>De uma regra da casa para o jogo old school Halberds and Helmets.</p>

  - _id: duelPageGM000000
    name: Mestrando Duelos
    text:
      content: >-
        <h2>Iniciar um duelo</h2>
        <p>Marque o oponente como alvo, clique com o botão direito no token do duelista e clique em
        <strong>Iniciar duelo</strong>. O mesmo botão fica no rodapé da aba Atores. A preparação já vem preenchida:
        escolha a modalidade e clique em <strong>Iniciar</strong>.</p>
        <ul>
        <li><strong>Quem joga</strong> entrega o lugar a um jogador, a você ou a um duelista automático, que joga ao
        acaso, pelos aliados, para vencer ou para punir hábitos.</li>
        <li><strong>Regras da casa</strong> traz outros finais, duelos inofensivos, uma barreira, pontos de magia e
        posturas próprias. Experimente os conjuntos Competição, Justa e Debate, ou dê nome aos seus e salve-os.</li>
        <li>A previsão mostra quem deve vencer. <strong>Ajustar</strong> preenche o <strong>Bônus</strong> que chega
        mais perto da chance que você quer, ou corta espaços ou pontos de vida de um conjurador.</li>
        <li><strong>Salvar para depois</strong> guarda a preparação com um título, sem mostrar nada aos jogadores.
        Inicie-a pela janela de preparação ou pelo HUD de um dos duelistas, ou arraste-a para a barra de macros ou para
        um diário.</li>
        <li>Um duelo com título começa com uma abertura que o mostra a todos, a menos que você marque
        <strong>Manter o título em segredo, sem abertura</strong>. <strong>Música</strong> toca uma das suas playlists
        até o duelo acabar.</li>
        <li>Você não vê a escolha de um jogador antes de os dois travarem. É o seu navegador que conduz o duelo e rola por
        quem não rola os próprios dados, então um Mestre precisa estar conectado.</li>
        </ul>

        <h2>Duelo de Magos</h2>
        <ul>
        <li>Os lados vêm do combate, pela disposição dos tokens. Mude-os em “Editar os aliados”. A barra à
        esquerda da tela oferece incluir os reforços.</li>
        <li>Um conjurador sem espaços na ficha ganha uma reserva que o duelo mantém e que você pode editar.</li>
        <li>Cada nova rodada abre uma troca. Sem combate, clique em <strong>Próxima troca</strong>. Se o combate avançar
        antes, <strong>Resolver</strong> joga a troca aberta e <strong>Pular</strong> a descarta.</li>
        <li>Sua barra mostra a criatura do turno, as que você selecionar e as que podem reagir.</li>
        <li>Aplique o dano pelo cartão do chat, e os efeitos o ajustam. O dano digitado na barra de um token ganha um
        botão para cada efeito que possa valer.</li>
        <li>Ataque é a postura mais forte. Para valorizar as outras, diminua os <strong>Dados do Ataque</strong> em
        <strong>Regras da casa</strong>.</li>
        </ul>

        <h3>Suas próprias tabelas</h3>
        <p>Nas configurações do módulo, clique em <strong>Escolher tabelas</strong> e depois em
        <strong>Criar cópia editável</strong>, ou escolha qualquer tabela do seu mundo. <strong>Editar linhas</strong> a
        abre. Uma linha mantém sua mecânica mesmo que você mude o nome ou o lugar dela. Em
        <strong>O que o duelo faz</strong>, dê a uma linha qualquer mecânica, ou nenhuma. Depois de incluir ou remover
        linhas, <strong>Renumerar por peso</strong> fecha as lacunas.</p>

        <h2>Duelo Leve</h2>
        <p>Escolha marcial ou mágico, os termos e a aposta, se houver. Você pode bancar um PNJ que não tenha moedas. Para
        encurtar um duelo longo, clique em <strong>Próximo ponto vence</strong> ou <strong>Declarar empate</strong>. Com
        a opção <strong>Desafios de jogadores</strong> ligada, os jogadores fazem esses duelos entre si.</p>

        <h2>Embate de Magias</h2>
        <ul>
        <li>Clique em <strong>Embates de magias: não</strong> no rastreador de combate para ligá-los nesse combate. Para
        um único embate, clique em <strong>Iniciar um embate de magias</strong> no cartão de uma magia, ou use a janela
        de preparação.</li>
        <li>Clique em uma marca no rastreador para mudar quem já agiu ou para tirar um bloqueio.
        <strong>Permitir a magia</strong> deixa uma magia passar por ele.</li>
        <li>Quando as regras não conseguem comparar duas magias, você escolhe o que faz efeito. Marque
        <strong>Guardar como decisão para este par</strong>, e a pergunta não se repete. <strong>Abrir o livro</strong>,
        nas configurações, lista suas decisões.</li>
        </ul>

        <h2>Quando algo dá errado</h2>
        <p>Estes botões ficam na janela do duelo, quase todos no rodapé. Qualquer um pode recarregar a página a qualquer
        momento: o duelo continua de onde estava.</p>
        <table>
        <thead><tr><th>Situação</th><th>Clique em</th></tr></thead>
        <tbody>
        <tr><td>Um jogador está demorando</td><td><strong>Cutucar</strong></td></tr>
        <tr><td>Um jogador saiu</td><td><strong>Escolher pelo jogador</strong></td></tr>
        <tr><td>Alguém travou a escolha e mudou de navegador</td><td><strong>Refazer as escolhas</strong></td></tr>
        <tr><td>Um total, um efeito ou o dano deveria ser outro</td><td><strong>Alterar</strong>. O que vem depois é
        recalculado com os mesmos dados.</td></tr>
        <tr><td>O último resultado não deveria ter acontecido</td><td><strong>Desfazer</strong>. O dano e a cura
        posteriores ficam, e a janela diz o que não pôde ser restaurado.</td></tr>
        <tr><td>A história segue em frente</td><td><strong>Encerrar o duelo</strong></td></tr>
        </tbody>
        </table>
        <p>Para ver cada resultado antes que ele chegue às fichas, ligue
        <strong>Revisar os resultados antes de aplicar</strong> nas configurações do módulo. Lá,
        <strong>Verificar este mundo</strong> testa o módulo com atores descartáveis.</p>
        <p><strong>Conceder</strong> dá vantagem, desvantagem ou um dado ao próximo teste, e
        <strong>Ensinar característica</strong> permite gastar qualquer item. Se alguém demorar, use
        <strong>Rolar pelo jogador</strong>.</p>
        <p>Se você transmite o jogo, <strong>Ocultar minhas escolhas</strong>, o olho no seu painel de escolha, esconde o
        que você escolhe. Shift+J leva o teclado de qualquer pessoa ao duelo.</p>

        <h2>Criação</h2>
        <p>O Duelo de Magos vem do artigo de blog “Dramatic Mage Duels in D&amp;D 5e”, que parte de uma disputa da Mage
        Hand Press e adapta tabelas de SwordMeow. O Duelo Leve é o Dueling Lite, versão 0.3, de Eric J. Earley. O Embate
        de Magias é uma regra da casa para o jogo old school Halberds and Helmets. A redação e as decisões aqui são deste
        módulo. A tradução foi feita por um modelo de linguagem e não passou por revisão.</p>
