#include "core/markup/Scripts.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <span>

namespace stonecell {
namespace {

struct Token
{
    qsizetype start = 0;
    QByteArray text;

    bool isString() const { return text.size() > 1 && (text.startsWith('"') || text.startsWith('\'')); }
};

/// Without spaces and comments, among which old browsers also count a line that starts with "<!--" or "-->".
QList<Token> tokensOf(const QString &script, qsizetype offset)
{
    static const QRegularExpression token(
        uR"((?:\s++|(?://|<!--|-->)[^\r\n]*+|/\*(?s:.*?)\*/)(*SKIP)(*FAIL)|"(?:[^"\\\r\n]++|\\.)*+"|'(?:[^'\\\r\n]++|\\.)*+'|[\w.]++|.)"_s);
    QList<Token> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(script))
        tokens.append({offset + match.capturedStart(), match.capturedView().toLatin1()});
    return tokens;
}

/// Nothing if it has an escape that only running it would make sense of.
std::optional<QByteArray> contentOf(const QByteArray &string)
{
    QByteArray content;
    for (qsizetype at = 1; at < string.size() - 1; ++at) {
        const bool isEscaped = string[at] == '\\';
        const char byte = string[at += isEscaped];
        if (isEscaped && !QByteArrayView("nrt\\/\"'").contains(byte))
            return std::nullopt;
        content += isEscaped && byte >= 'a' ? ' ' : byte;
    }
    return content;
}

/// Words after a lone quotation mark are a string that is never closed, which its reader will want to report.
bool namesVariable(std::span<const Token> arguments)
{
    for (const Token &token : arguments) {
        if (token.text == "\"" || token.text == "'")
            return false;
        if (QChar::isLetter(uchar(token.text.front())))
            return true;
    }
    return false;
}

std::optional<QList<Written>> outputOf(const QList<Token> &tokens, const QByteArray &page, const QByteArray &function)
{
    QList<Written> output;
    QByteArray writer; // the function whose arguments these are
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const QByteArray &text = token->text;
        if (text == function) {
            const qsizetype start = token->start;
            const auto close = std::ranges::find(token, tokens.end(), ")", &Token::text);
            if (close == tokens.end() || namesVariable({token + 1, close}))
                return std::nullopt;
            token = close;
            output.append({start, page.sliced(start, token->start + 1 - start), true});
        } else if (const auto markup = !writer.isEmpty() && token->isString() ? contentOf(text) : std::nullopt) {
            output.append({token->start, *markup});
        } else if (text == "document.write" || text == "document.writeln") {
            writer = text;
        } else if (text == ")") {
            if (std::exchange(writer, {}) == "document.writeln")
                output.append({token->start, "\n"});
        } else if (text.size() != 1 || !QByteArrayView(writer.isEmpty() ? ";" : "(+,").contains(text.front())) {
            return std::nullopt;
        }
    }
    return output;
}

void blankScriptComments(QString &page, qsizetype start, qsizetype length)
{
    // Strings are passed over, and so are the slashes of an address.
    static const QRegularExpression comment(
        uR"((?:"(?:[^"\\\r\n]++|\\.)*+"|'(?:[^'\\\r\n]++|\\.)*+'|\w:/++)(*SKIP)(*FAIL)|//[^\r\n]*+|/\*(?s:.*?)(?:\*/|\z))"_s);
    for (const QRegularExpressionMatch &match : comment.globalMatch(page.sliced(start, length)))
        blank(page, start + match.capturedStart(), match.capturedLength());
}

} // namespace

QList<WritingScript> scriptsCalling(const QByteArray &page, const QByteArray &function)
{
    // A script within a comment or a quotation of source is none.
    static const QRegularExpression element(
        uR"((?:<!--.*?(?:-->|\z)|<(textarea|xmp)\b.*?(?:</\1|\z))(*SKIP)(*FAIL)|<script\b[^>]*+>(.*?)(?:</script\s*+>|\z))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    QList<WritingScript> scripts;
    for (const QRegularExpressionMatch &match : element.globalMatch(QString::fromLatin1(page))) {
        const QList<Token> tokens = tokensOf(match.captured(2), match.capturedStart(2));
        for (qsizetype i = 0; i + 2 < tokens.size(); ++i) {
            if (tokens[i].text == function && tokens[i + 1].text == "("
                && (i == 0 || tokens[i - 1].text != "function")) {
                scripts.append({match.capturedStart(), match.capturedEnd(), outputOf(tokens, page, function)});
                break;
            }
        }
    }
    return scripts;
}

QString withoutPageComments(QStringView page)
{
    static const QRegularExpression part(uR"(<!--.*?(?:-->|\z)|<script\b[^>]*+>(.*?)(?:</script\s*+>|\z))"_s,
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::DotMatchesEverythingOption);
    const QString original = page.toString();
    const bool isBareScript = !original.contains(u"<script", Qt::CaseInsensitive);
    QString text = original;
    for (const QRegularExpressionMatch &match : part.globalMatch(original)) {
        // Old scripts hid from older browsers between "<!--" and "//-->".
        if (match.hasCaptured(1))
            blankScriptComments(text, match.capturedStart(1), match.capturedLength(1));
        else if (!isBareScript || !match.capturedView().chopped(3).trimmed().endsWith(u"//"))
            blank(text, match.capturedStart(), match.capturedLength());
    }
    if (isBareScript)
        blankScriptComments(text, 0, text.size());
    return text;
}

} // namespace stonecell
