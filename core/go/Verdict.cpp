#include "core/go/Verdict.h"

#include "core/base/Strings.h"
#include "core/go/Commentary.h"
#include "core/go/Values.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// One large collection puts these anywhere in a comment, even with no space around them.
const QRegularExpression &commentTokens()
{
    static const QRegularExpression tokens(
        uR"((?<![A-Z])(?<![A-Z]{2} )(?:CHOICE|FORCE|NOTTHIS|RIGHT)+(?! ?[A-Z]{2}|-))"_s);
    return tokens;
}

QRegularExpression openingWith(const QString &pattern)
{
    return QRegularExpression(uR"(^\W*(?:%1))"_s.arg(pattern), QRegularExpression::CaseInsensitiveOption
                                                                   | QRegularExpression::UseUnicodePropertiesOption);
}

/// The word must be a verdict, and not the start of "Right side first", "Correct is A" or "Correct? No".
bool saysRight(const QString &text)
{
    static const QRegularExpression words = openingWith(
        uR"((?:(?:this|that|it)(?: is|['’]s) )?(?:also |auch |alternative |another |the (?=\w+ (?:answer|move)))?)"
        uR"((?:right|correct[eo]?|solution|solved|success|richtige?|korrekt|lösung|juste|solución)"
        uR"(|правильно|правильный|верно|решение)\b)"
        uR"((?: answer| solution| line| variation| move| lösung| ответ)?+(?![-?]\S|\?| side|(?-i: \p{Ll})|: ?\p{L}\W*$))"
        uR"(|(?-i:CORRECT)\b)"
        uR"(|(?:正解|正确|正確|別解|别解|另解|정해|정답)(?![はがもの是在为為應应的?？는은가이]|では|じゃ|には| ?아[님니닙]))"_s);
    for (const QRegularExpressionMatch &token : commentTokens().globalMatch(text)) {
        if (token.capturedView().contains(u"RIGHT"))
            return true;
    }
    return words.match(text).hasMatch();
}

bool saysWrong(const QString &text)
{
    static const QRegularExpression words = openingWith(
        uR"((?:(?:this|that|it)(?: is|['’]s)? )?)"
        uR"((?:wrong|incorrect[eo]?|not (?:quite )?(?:right|correct)|fail(?:s|ed|ure)?|falsche?|faux|échec)"
        uR"(|неправильно|неправильный|неверно)\b(?! (?:is|would|ist|wäre)\b))"
        uR"(|(?:不正解|不正确|不正確|不对|不對|失敗|失败|실패|오답)(?![はがもの是在는은가이])|正解(?:では|じゃ)(?:ない|ありません))"_s);
    return words.match(text).hasMatch();
}

/// This is said of the move, and so may be said of the opponent's.
bool saysMistake(const QString &text)
{
    static const QRegularExpression words =
        openingWith(uR"((?:mistake|fehler|ошибка)\b(?-i:(?! \p{Ll}))|(?:错误|錯誤)(?![是在的]))"_s);
    return words.match(text).hasMatch();
}

} // namespace

Stone moverOf(const Node &node)
{
    if (!hasMove(node))
        return Stone::None;
    return node.has(u"B") ? Stone::Black : Stone::White;
}

Verdict verdictOfMarks(const Node &node, Stone player)
{
    if (moverOf(node) == player && (node.has(u"BM") || node.has(u"TE")))
        return node.has(u"BM") ? Verdict::Wrong : Verdict::Right;
    if (node.has(u"GB") == node.has(u"GW"))
        return Verdict::None;
    return node.has(u"GB") == (player == Stone::Black) ? Verdict::Right : Verdict::Wrong;
}

Verdict verdictOf(const Node &node, Stone solver)
{
    if (const Verdict marked = node.has(u"WV") ? Verdict::Wrong : verdictOfMarks(node, solver); marked != Verdict::None)
        return marked;
    const bool blamesSolver = moverOf(node) != opponent(solver) || node.firstChild == noNode;
    for (const QString &text : {readSimpleText(node.value(u"N")), commentOf(node)}) {
        if (text.isEmpty())
            continue;
        if (saysWrong(text) || (blamesSolver && saysMistake(text)))
            return Verdict::Wrong;
        if (saysRight(text))
            return Verdict::Right;
    }
    return Verdict::None;
}

Node withoutTokens(Node node)
{
    static const QRegularExpression leftOver(uR"(^[\s.,:!]+)"_s);
    QString comment = node.values(u"C").join(u'\n');
    if (comment.contains(commentTokens()) && !saysWrong(comment))
        node.set(u"C", {comment.remove(commentTokens()).remove(leftOver)});
    return node;
}

} // namespace stonecell::go
