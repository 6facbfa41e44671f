#include "core/post/PostEditing.h"

#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"
#include "core/publish/OptionParser.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace stonecell {
namespace {

/// Whether a notation of figures has kept the comments, the variations and all else that a record can have.
bool readsBackTheSame(const Content &board, const QByteArray &written, const Job &job)
{
    Warnings warnings;
    const Result<Reading> back = readContent(written, {}, warnings, job);
    if (!back || &back->content->kind() != &board.kind())
        return false;
    const Options options = readingOptions({{u"variations"_s, {}}}, board.kind()).value_or(Options());
    const auto allOf = [&](const Content &one) {
        return std::tuple(one.facts(options).value_or(QJsonObject()), one.theme(options), one.language(options),
                          one.page(options, warnings, job).value_or(Page()).details);
    };
    return allOf(board) == allOf(*back->content);
}

/// Nothing if something would be lost.
std::optional<QByteArray> inNotation(const QByteArray &native, const Format &format, const Job &job)
{
    Warnings warnings;
    // Read anew, it is the whole board, wherever in it an editor stood.
    const Result<Reading> whole = readContent(native, {}, warnings, job);
    if (!whole)
        return std::nullopt;
    const Result<QByteArray> bytes = format.write(*whole->content, {}, warnings, job);
    if (!bytes || warnings.tellOfLoss()
        || (format.has(Ability::Figures) && !readsBackTheSame(*whole->content, *bytes, job)))
        return std::nullopt;
    return *bytes;
}

/// Markdown reads entities and backslashes in the line of a fence.
QString spelt(const Option &option, QString value)
{
    static const QRegularExpression plain(uR"(\A[\w./:-]+(?:,[\d/-]+)*\z)"_s);
    static const QRegularExpression entity(uR"(&(?=#?\w+;))"_s);
    if (option.valueName.isEmpty())
        return option.name;
    if (value.contains(u'"') && !value.contains(u'\''))
        value = u'\'' + value + u'\'';
    else if (value.contains(u'"') && !value.contains(u'”'))
        value = u'“' + value + u'”';
    else if (!value.contains(plain))
        value = u'"' + value.replace(u'"', u'”') + u'"';
    value.replace(u'\\', u"\\\\"_s).replace(entity, u"&amp;"_s).replace(u'`', u"&#96;"_s);
    return option.name + u'=' + value.remove(u'\r').replace(u'\n', u"&#10;"_s);
}

/// Each after a space. The caption, which is the longest, comes last.
QString speltAll(const GivenOptions &options)
{
    QString words;
    QString caption;
    for (const Option &option : blockOptions()) {
        if (options.contains(option.name))
            (option.name == u"caption" ? caption : words) += u' ' + spelt(option, options[option.name]);
    }
    return words + caption;
}

/// It is longer than any run of its character in the text.
QString fenceAround(const QString &text, QString fence)
{
    while (text.contains(fence))
        fence += fence.front();
    return fence;
}

QString withLastLineEnded(const QString &text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : QString(text + u'\n');
}

/// Whether a block with the one tag may as well hold what asks for the other.
bool tagSuits(const QString &tag, const QString &wanted)
{
    return tag == wanted || (tag == u"macrocell" && wanted == u"mc")
           || std::ranges::any_of(boardKinds(), [&](const BoardKind *kind) {
                  return kind->fenceTags.first() == tag && kind->fenceTags.contains(wanted);
              });
}

} // namespace

Result<BlockBody> blockBodyOf(const Content &board, const QString &format, const Job &job)
{
    const Format &native = board.nativeFormat();
    Warnings warnings;
    return native.write(board, {}, warnings, job).map([&](const QByteArray &bytes) {
        const Format *wanted = findFormat(board.kind(), format);
        const bool isOther = wanted && wanted != &native && wanted->read && wanted->write;
        const std::optional<QByteArray> other = isOther ? inNotation(bytes, *wanted, job) : std::nullopt;
        return BlockBody{fenceTagOf(board.kind(), other ? format : native.name),
                         withLastLineEnded(QString::fromUtf8(other.value_or(bytes)))};
    });
}

QString fenceTagOf(const BoardKind &kind, const QString &format)
{
    const QString name = format.isEmpty() ? kind.formats.first().name : format;
    return kind.fenceTags.contains(name) ? name : kind.fenceTags.value(0);
}

QString fencedBlock(const BlockBody &body, const GivenOptions &options)
{
    const QString fence = fenceAround(body.text, u"```"_s);
    return fence + body.tag + speltAll(options) + u'\n' + withLastLineEnded(body.text) + fence + u'\n';
}

TextEdit leastEdit(const QString &post, SourceRange range, QStringView text)
{
    const auto opensPair = [](QChar unit) { return unit.isHighSurrogate() || unit == u'\r'; };
    const QStringView old = QStringView(post).sliced(range.start, range.length());
    if (old == text)
        return {{range.start, range.start}};
    qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    head -= head > 0 && opensPair(old[head - 1]);
    const qsizetype most = std::min(old.size(), text.size()) - head;
    qsizetype tail = 0;
    while (tail < most && old[old.size() - 1 - tail] == text[text.size() - 1 - tail])
        ++tail;
    tail -= tail > 0 && tail < old.size() && opensPair(old[old.size() - 1 - tail]);
    return {{range.start + head, range.end - tail}, text.sliced(head).chopped(tail).toString()};
}

TextEdit editOfOptions(const QString &post, const DiagramBlock &block, const GivenOptions &options)
{
    // The words lie within braces, or after the tag.
    static const QRegularExpression form(uR"(\A\s*+(?|[\w-]*+\s*+\{(.*?)\s*\}|[^\s,:]*+(?::\S*+)?(.*?))\s*\z)"_s);
    QString info = post.sliced(block.infoRange.start, block.infoRange.length());
    const QRegularExpressionMatch whole = form.match(info);
    const QString old = whole.captured(1);
    GivenOptions unwritten = options;
    QString words;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &word : optionWord().globalMatch(old)) {
        const QString gap = old.sliced(copied, word.capturedStart() - copied);
        copied = word.capturedEnd();
        const QString name = word.captured(1);
        if (name.startsWith(u'.') || name.startsWith(u'#') || name.toLower() == block.tag) {
            words += gap + word.captured();
        } else if (unwritten.contains(name)) {
            const QString value = unwritten.take(name);
            const bool isSame = block.options.contains(name) && block.options[name] == value;
            words += gap + (isSame ? word.captured() : speltAll({{name, value}}).trimmed());
        }
    }
    words += old.sliced(copied) + speltAll(unwritten);
    return leastEdit(post, block.infoRange, info.replace(whole.capturedStart(1), old.size(), words));
}

TextEdit editOfBody(const QString &post, const DiagramBlock &block, const BlockBody &body)
{
    static const QRegularExpression lineEnding(uR"(\r\n?|\n)"_s);
    const auto part = [&post](qsizetype start, qsizetype end) {
        return post.mid(start, std::max<qsizetype>(0, end - start));
    };
    const QRegularExpressionMatch own = lineEnding.match(post, block.infoRange.end);
    const QString ending = own.hasMatch() ? own.captured() : u"\n"_s;
    const QString oldFence = part(block.range.start, block.infoRange.start);
    const QString fence = fenceAround(body.text, oldFence);

    QString info = part(block.infoRange.start, block.infoRange.end);
    if (!tagSuits(block.tag, body.tag)) {
        const QRegularExpression tag(uR"((?i)(?<![\w#=-])%1(?![\w=-]))"_s.arg(block.tag));
        if (const QRegularExpressionMatch found = tag.match(info); found.hasMatch())
            info.replace(found.capturedStart(), found.capturedLength(), body.tag);
    }
    QString text = fence + info + ending;
    if (body.text == block.body && block.bodyRange.end < block.range.end) {
        text += part(block.bodyRange.start, block.bodyRange.end);
    } else if (!body.text.isEmpty()) {
        for (const QString &line : withLastLineEnded(body.text).chopped(1).split(lineEnding))
            text += block.margin + line + ending;
    }
    const QString closing = part(block.bodyRange.end, block.range.end);
    text += closing.isEmpty() || fence != oldFence ? QString(block.margin + fence) : closing;
    return leastEdit(post, block.range, text);
}

} // namespace stonecell
