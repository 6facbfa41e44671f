#include "core/web/PlayerWords.h"

#include "core/base/Strings.h"

namespace stonecell {

QString playerWords(const Language &say)
{
    const QList<std::pair<QString, QString>> phrases{
        {u"run"_s, say("Run|a Life pattern")},
        {u"stop"_s, say("Stop|a Life pattern")},
        {u"back"_s, say("Back|by one generation")},
        {u"step"_s, say("Step|on by one generation")},
        {u"reset"_s, say("Reset|to the first generation")},
        {u"speed"_s, say("Generations a second")},
        {u"rate"_s, say("%1/s|generations a second")},
        {u"in"_s, say("Zoom in")},
        {u"out"_s, say("Zoom out")},
        {u"fit"_s, say("Fit|the pattern into the view")},
        {u"follow"_s, say("Follow|the pattern as it moves")},
        {u"full"_s, say("Full screen")},
        {u"draw"_s, say("Draw|cells")},
        {u"pen"_s, say("State to draw")},
        {u"clear"_s, say("Clear|all cells")},
        {u"counts"_s, say("Generation %1 · Population %2 · %3")},
        {u"field"_s, say("Life field. The arrow keys move, and Space toggles a cell.")},
        {u"hint"_s, say("Drag to move. Pinch or Ctrl + wheel to zoom.")},
        {u"cell"_s, say("Row %1, column %2: %3")},
        {u"alive"_s, say("alive")},
        {u"dead"_s, say("dead")},
        {u"state"_s, say("State %1")},
        {u"authors"_s, say("This is the author's pattern. Reset again returns to yours.")},
        {u"rule"_s, say("Rule")},
        {u"birth"_s, say("Birth")},
        {u"survival"_s, say("Survival")},
        {u"text"_s, say("Copy or paste as text")},
        {u"box"_s, say("The pattern as RLE, plaintext or Life 1.05")},
        {u"copy"_s, say("Copy")},
        {u"read"_s, say("Read|the pasted text")},
        {u"copied"_s, say("Copied.")},
        {u"selected"_s, say("The text is selected.")},
        {u"letter"_s, say("Line %1: “%2” is not a cell.")},
        {u"broken"_s, say("This is not whole RLE, plaintext or Life 1.05.")},
        {u"empty"_s, say("The text has no live cells.")},
        {u"cannot"_s, say("The player cannot run the rule %1.")},
        {u"outside"_s, say("The pattern is larger than its grid.")},
        {u"large"_s, say("The pattern is too large for the player.")},
    };
    QStringList parts;
    for (const auto &[key, phrase] : phrases)
        parts << key << phrase;
    return parts.join(u'|');
}

} // namespace stonecell
