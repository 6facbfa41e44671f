#include "core/backgammon/formats/AnalysisLines.h"

#include <QRegularExpression>

#include <cmath>

namespace stonecell::backgammon {
namespace {

/// In the pattern, # stands for a number.
QRegularExpression shape(QString pattern)
{
    return QRegularExpression(pattern.replace(u'#', Decimal::pattern()), QRegularExpression::CaseInsensitiveOption);
}

/// The two groups from this one on are the equity and perhaps the error.
Evaluation outcomeIn(const QRegularExpressionMatch &match, int group)
{
    Evaluation outcome{Decimal::read(match.captured(group))};
    if (match.hasCaptured(group + 1))
        outcome.error = Decimal::read(match.captured(group + 1));
    return outcome;
}

/// In English, so that a page can say it in its own language.
QString depthIn(const QString &words)
{
    static const QRegularExpression plies = shape(uR"(\A(\d)[- ]?\p{L}+(?: (red)\S*)?\z)"_s);
    static const QRegularExpression rollout = shape(uR"(\A(?:Roll-?out|ロールアウト) ?\d*\z)"_s);
    static const QRegularExpression book = shape(uR"(\A(?:Book|Livre|Buch|ブック) ?\d*\z)"_s);
    if (words.startsWith(u"Cubeful "))
        return depthIn(words.section(u' ', 1));
    if (words.startsWith(u"Cubeless "))
        return depthIn(words.section(u' ', 1)) + u" cubeless"_s;
    if (const QRegularExpressionMatch match = plies.match(words); match.hasMatch())
        return match.captured(1) + (match.hasCaptured(2) ? u"-ply red"_s : u"-ply"_s);
    return words.contains(rollout) ? u"Rollout"_s : words.contains(book) ? u"Book"_s : words;
}

/// A word can only be the bar where a move starts, and the tray where it ends.
QString inUsualNotation(QString play)
{
    static const QRegularExpression bar = shape(uR"((?<![^ ])(?!bar/|off/)(?:\p{L}+|25)(?=/))"_s);
    static const QRegularExpression off = shape(uR"((?<=/)(?!off\b|bar\b)(?:\p{L}+|0)(?![^ (]))"_s);
    return play.replace(u" ("_s, u"("_s).replace(bar, u"bar"_s).replace(off, u"off"_s);
}

/// Three groups from this one on.
Chances sideIn(const QRegularExpressionMatch &match, int group, bool areProbabilities)
{
    const auto percent = [&](int offset) {
        const Decimal number = Decimal::read(match.captured(group + offset));
        return areProbabilities ? number.asPercent() : Decimal{number.units, number.places, true};
    };
    return {percent(0), percent(1), percent(2)};
}

std::optional<BothChances> ifPossible(const BothChances &both)
{
    // The corrections of a short rollout can leave a figure a little beyond its bounds.
    constexpr double slack = 1.1;
    const auto isOrdered = [](const Chances &one) {
        return one.win.value() + slack >= one.gammon.value() && one.gammon.value() + slack >= one.backgammon.value();
    };
    if (std::abs(both[0].win.value() + both[1].win.value() - 100) > slack || !std::ranges::all_of(both, isOrdered))
        return std::nullopt;
    return both;
}

/// Of words such as "Double/Take", by those after the stroke or the comma.
CubeLine actionNamed(const QString &words)
{
    static const QRegularExpression response = shape(uR"([/,]([^/,]*)\z)"_s);
    static const QRegularExpression beaver = shape(u"beaver|ビーバー"_s);
    static const QRegularExpression take = shape(u"take|annehm|prend|テイク"_s);
    static const QRegularExpression pass = shape(u"pass|drop|ablehn|パス"_s);
    const QString last = response.match(words).captured(1);
    CubeLine line{.isBeaver = last.contains(beaver)};
    if (last.isEmpty())
        line.action = CubeDecision::NoDouble;
    else if (line.isBeaver || last.contains(take))
        line.action = CubeDecision::Take;
    else if (last.contains(pass))
        line.action = CubeDecision::Pass;
    return line;
}

} // namespace

QString plainLine(const QString &line)
{
    static const QRegularExpression footnote(uR"([¹²³⁰⁴-⁹\p{Cf}])"_s);
    static const QRegularExpression minus(u"[‐-–−]"_s);
    static const QRegularExpression spare(uR"((?<=\() | (?=[%:)]))"_s);
    return QString(line)
        .remove(footnote)
        .normalized(QString::NormalizationForm_KC)
        .replace(minus, u"-"_s)
        .simplified()
        .remove(spare);
}

std::optional<CandidateLine> candidateIn(const QString &line)
{
    static const QRegularExpression form =
        shape(uR"(\A(?:\* ?)?(\d{1,4})\. (.+?) ([\p{L}.]+): ?(#)(?: ?\((#)\))?\z)"_s);
    static const QRegularExpression moving = shape(uR"(\A(.*?) ?((?:\p{L}+|\d+)/.*)\z)"_s);
    static const QRegularExpression stuck = shape(uR"(\A((?:XG |Cubeful |Cubeless )?\S+(?: red| cubeless)?) \D+\z)"_s);
    const QRegularExpressionMatch match = form.match(line);
    const QString words = match.captured(2);
    const QRegularExpressionMatch parts = (words.contains(u'/') ? moving : stuck).match(words);
    if (!parts.hasMatch())
        return std::nullopt;
    return CandidateLine{match.captured(1).toInt(),
                         {inUsualNotation(parts.captured(2)), depthIn(parts.captured(1)), outcomeIn(match, 4)},
                         match.captured(3) == u"Eq." || words.startsWith(u"Cube")};
}

std::optional<BothChances> chancesIn(const QString &line, const QString &next, int &used)
{
    static const QRegularExpression both = shape(uR"(\A(#) (#) (#) - (#) (#) (#)(?: CL #(?: CF #)?)?\z)"_s);
    static const QRegularExpression one = shape(uR"(\A\D*?(#) ?\(\p{L}+: ?(#),? \p{L}+: ?(#)\)\z)"_s);
    if (const QRegularExpressionMatch match = both.match(line); match.hasMatch()) {
        const auto size = [&match](int group) { return std::abs(Decimal::read(match.captured(group)).value()); };
        const bool areProbabilities = size(1) + size(2) + size(3) + size(4) + size(5) + size(6) < 10;
        used = 1;
        return ifPossible({sideIn(match, 1, areProbabilities), sideIn(match, 4, areProbabilities)});
    }
    const QRegularExpressionMatch own = one.match(line);
    const QRegularExpressionMatch other = one.match(next);
    used = 2;
    if (!own.hasMatch() || !other.hasMatch())
        return std::nullopt;
    return ifPossible({sideIn(own, 1, false), sideIn(other, 1, false)});
}

std::optional<CubeLine> cubeActionIn(const QString &line)
{
    static const QRegularExpression form =
        shape(uR"(\A(?|([1-3]\. )([^\d:]+?) |()([^\d:]+): ?)(#)(?: ?\((#)\))?(?: ±.*)?\z)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    CubeLine found = actionNamed(match.captured(2));
    found.outcome = outcomeIn(match, 3);
    found.isRanked = !match.captured(1).isEmpty();
    return found;
}

std::optional<CubeLine> verdictIn(const QString &line)
{
    static const QRegularExpression form =
        shape(uR"(\A(?:(?:Best|Proper|Meilleur)\S* [^:]*a[ck]tion|ベスト)(\D+?)(?: \(#\))?\z)"_s);
    const QRegularExpressionMatch match = form.match(line);
    return match.hasMatch() ? std::optional(actionNamed(match.captured(1))) : std::nullopt;
}

bool readCubeSummary(const QString &line, CubeDecision &cube)
{
    static const QRegularExpression depth = shape(uR"(\AAnaly(?:[sz]ed|siert|sé) \S+ (.{1,30})\z)"_s);
    static const QRegularExpression gnubg = shape(uR"(\A(.{1,30}) cubeless (?:equity|MWC) (#)(?: \(Money: #\))?\z)"_s);
    static const QRegularExpression cubeless = shape(uR"(\A[^\d=]+:[^\d=]+= ?(#)(?:[,;] [^\d=]+= ?(#))?\z)"_s);
    if (const QRegularExpressionMatch match = depth.match(line); match.hasMatch()) {
        cube.depth = depthIn(match.captured(1));
    } else if (const QRegularExpressionMatch both = gnubg.match(line); both.hasMatch()) {
        cube.depth = depthIn(both.captured(1));
        cube.cubeless = {Decimal::read(both.captured(2))};
    } else if (const QRegularExpressionMatch equities = cubeless.match(line); equities.hasMatch()) {
        cube.cubeless = {Decimal::read(equities.captured(1))};
        if (equities.hasCaptured(2))
            cube.cubeless.append(Decimal::read(equities.captured(2)));
    } else {
        return false;
    }
    return true;
}

bool isExportDetail(const QString &line, const QString &before)
{
    static const QString cubeWords = uR"(\A(?:Cube|Videau|Dopplerwürfel|キューブ): ?\d)"_s;
    static const QRegularExpression cube = shape(cubeWords);
    static const QRegularExpression turn = shape(uR"(\A[XO]\b[^.]{1,50}\z)"_s);
    static const QRegularExpression share = shape(uR"(\A\D+: ?#(?<=%)\z)"_s);
    static const QRegularExpression detail = shape(QStringList{
        cubeWords, uR"(\A[v^]?\|.*\||\A\+[-\d]{20,}\+|\bX: ?\d+ O: ?\d+|\APip counts:|\AAlert:)"_s,
        uR"(\A\[(?:very )?(?:bad|doubtful|good|lucky|unlucky)\]\z|\A\* .+ (?:moves|doubles|redoubles|accepts|rejects|takes|passes|beavers|resigns|cannot move)\b)"_s,
        uR"(\A\D{1,30}: ?± ?#|Decision confidence:|\A(?:Duration|Durée|Dauer|Dice Seed|Moves|Search interval):)"_s,
        uR"(\ARollout(?: details)?:?\z|\A[\d ]+ Games rolled|\AGenerated by .* rolled|\AMoves and cube decisions:)"_s,
        uR"(\A\[ ?#.*\]\z|\A(?:Play: |Cube: )?(?:\D+ )?\d-ply cube|\A\d+ games, |\A(?:Full|Truncated) cube\w+ rollout)"_s,
        uR"(\Akeep the first \d|\ASkip pruning|\AOutput generated|\Aby GNU Backgammon)"_s}
                                                       .join(u'|'));
    return line.contains(detail) || (line.contains(turn) && before.contains(cube))
           || (line.contains(share) && verdictIn(before));
}

bool hasFigures(const QString &line)
{
    static const QRegularExpression figures =
        shape(uR"((?<!\w)[+-]\d[.,]\d|\d[.,]\d+%|# # #|\A(?:\* ?)?\d+\. .*\w/\w|\A[1-3]\. .*double)"_s);
    return line.contains(figures);
}

} // namespace stonecell::backgammon
