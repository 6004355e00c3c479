<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>hilo::GuessPage</name>
    <message numerus="yes">
        <source>You found it in %n guess(es)!</source>
        <translation>
            <numerusform>You found it in %n guess!</numerusform>
            <numerusform>You found it in %n guesses!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::MainWindow</name>
    <message numerus="yes">
        <source>It has %n guess(es) so far, and you cannot come back to it.</source>
        <translation>
            <numerusform>It has %n guess so far, and you cannot come back to it.</numerusform>
            <numerusform>It has %n guesses so far, and you cannot come back to it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::Phrases</name>
    <message numerus="yes">
        <source>%1 number(s) left</source>
        <translation>
            <numerusform>%1 number left</numerusform>
            <numerusform>%1 numbers left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hilo::Wording</name>
    <message numerus="yes">
        <source>You got the right number in %n guess(es).</source>
        <translation>
            <numerusform>You got the right number in %n guess.</numerusform>
            <numerusform>You got the right number in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) were played.</source>
        <translation>
            <numerusform>%n game was played.</numerusform>
            <numerusform>%n games were played.</numerusform>
        </translation>
    </message>
</context>
</TS>
