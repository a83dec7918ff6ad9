rules: battle
name: Fair fight
description: What a designer may expect of any battle. It has only claims, and changes no rule.
claims:
  - { name: nobody falls in round 1, always: round != 1 or count(adventurers) = partySize }
  - { name: it can be won on the last HP, possible: count(enemies) = 0 and any(adventurers where it.hp = 1) }
names:
  ru:
    Fair fight: Честный бой
    What a designer may expect of any battle. It has only claims, and changes no rule.: Чего автор вправе ждать от любой битвы. Здесь только утверждения, правила не меняются.
    nobody falls in round 1: в первом раунде никто не гибнет
    it can be won on the last HP: можно победить с последним ОЗ
