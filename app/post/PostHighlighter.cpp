#include "app/post/PostHighlighter.h"

#include "core/base/Strings.h"
#include "core/publish/OptionParser.h"

#include <QRegularExpression>

#include <array>

namespace stonecell::post {
namespace {

/// What is open at the end of a line. Past these, the state is that of a fence.
enum LineState { InProse, InFrontMatter, InComment, InFence };

int stateOfFence(QStringView fence)
{
    return InFence + 2 * int(fence.size()) + (fence.front() == u'~');
}

QRegularExpressionMatch fenceIn(const QString &line)
{
    static const QRegularExpression fence(
        uR"(\A(?:[ \t>]|[-+*] |\d{1,9}[.)] )*+(`{3,}+|~{3,}+)\s*+([\w-]*+)([^`]*+)\z)"_s);
    return fence.match(line);
}

} // namespace

bool PostHighlighter::isFenceOpen(const QTextBlock &line)
{
    return line.userState() >= InFence;
}

QTextCharFormat PostHighlighter::formatOf(Role role) const
{
    constexpr std::array<QRgb, 5> onLight{0x666c74, 0x1456b0, 0x8a2d8f, 0x9a4a00, 0x1a7240};
    constexpr std::array<QRgb, 5> onDark{0x9aa0a9, 0x86b8ff, 0xe09be4, 0xf0b070, 0x7fd6a0};
    QTextCharFormat format;
    format.setForeground(QColor((m_view.isDark() ? onDark : onLight)[int(role)]));
    if (role == Role::Heading)
        format.setFontWeight(QFont::Bold);
    return format;
}

void PostHighlighter::mark(const QRegularExpressionMatch &match, int group, const QTextCharFormat &format)
{
    setFormat(int(match.capturedStart(group)), int(match.capturedLength(group)), format);
}

void PostHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression border(uR"(\A(?:---|\+\+\+)\s*\z)"_s);
    static const QRegularExpression setting(uR"(\A[\w-]+(?=\s*[:=]))"_s);
    const int state = previousBlockState();
    if (state == InFrontMatter || (currentBlock().position() == 0 && text.contains(border))) {
        if (text.contains(border))
            setFormat(0, int(text.size()), formatOf(Role::Faint));
        mark(setting.match(text), 0, formatOf(Role::Option));
        setCurrentBlockState(state == InFrontMatter && text.contains(border) ? InProse : InFrontMatter);
    } else if (state >= InFence || (state != InComment && fenceIn(text).hasMatch())) {
        setCurrentBlockState(markFenced(text, state));
    } else {
        setCurrentBlockState(markProse(text, state == InComment));
    }
}

int PostHighlighter::markFenced(const QString &text, int state)
{
    setFormat(0, int(text.size()), formatOf(Role::Faint));
    const QRegularExpressionMatch fence = fenceIn(text);
    if (!fence.hasMatch())
        return state;
    const int own = stateOfFence(fence.capturedView(1));
    if (state >= InFence) {
        const bool isBare = QStringView(text).sliced(fence.capturedEnd(1)).trimmed().isEmpty();
        return isBare && own >= state && own % 2 == state % 2 ? InProse : state;
    }
    mark(fence, 2, formatOf(Role::Sign));
    for (const QRegularExpressionMatch &option : optionWord().globalMatch(text, fence.capturedStart(3))) {
        mark(option, 1, formatOf(Role::Option));
        mark(option, 2, formatOf(Role::Code));
    }
    return own;
}

int PostHighlighter::markProse(const QString &text, bool isInComment)
{
    static const QRegularExpression heading(uR"(\A {0,3}#{1,6}(?:\s.*)?\z)"_s);
    static const QRegularExpression lead(uR"(\A(?:\s*+(?:>|[-+*](?= )|\d{1,9}[.)](?= )))++|\A[-=|: ]{3,}\z)"_s);
    static const QRegularExpression commentEnd(uR"(\A.*?(?:(-->)|\z))"_s);
    // Spans are bounded, or a long line of openings would be searched to its end from each.
    static const QRegularExpression span(
        uR"(\\.|(<!--.*?(?:-->|(\z)))|((`++)[^`]{1,500}+\4)|(!?\[[^\[\]]*+\]\([^()]*+\)|\[\^[^\[\]]++\]|\|))"
        uR"(|(\*\*[^*]++\*\*|\b__[^_]++__\b)|(\*[^*\s][^*]*+\*|\b_[^_]++_\b))"_s);
    QTextCharFormat strong;
    strong.setFontWeight(QFont::Bold);
    QTextCharFormat emphasis;
    emphasis.setFontItalic(true);

    const QRegularExpressionMatch start = (isInComment ? commentEnd : lead).match(text);
    mark(start, 0, formatOf(isInComment ? Role::Faint : Role::Sign));
    isInComment = isInComment && !start.hasCaptured(1);
    mark(heading.match(text), 0, formatOf(Role::Heading));
    for (const QRegularExpressionMatch &match : span.globalMatch(text, std::max<qsizetype>(0, start.capturedEnd()))) {
        mark(match, 1, formatOf(Role::Faint));
        mark(match, 3, formatOf(Role::Code));
        mark(match, 5, formatOf(Role::Sign));
        mark(match, 6, strong);
        mark(match, 7, emphasis);
        isInComment = match.hasCaptured(2);
    }
    return isInComment ? InComment : InProse;
}

} // namespace stonecell::post
