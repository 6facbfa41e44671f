#include "core/catalog/Reading.h"

#include "core/base/Limits.h"
#include "core/base/Lines.h"
#include "core/base/Lists.h"
#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"
#include "core/io/Links.h"
#include "core/markup/CodeBlocks.h"
#include "core/publish/OptionParser.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stonecell {
namespace {

/// A format that is known by its first lines goes before one that may lie anywhere in a page, and may be quoted.
const QList<const Format *> &readableFormats()
{
    static const QList<const Format *> formats = [] {
        QList<const Format *> all;
        for (const BoardKind *kind : boardKinds()) {
            for (const Format &format : kind->formats) {
                if (format.read)
                    all.append(&format);
            }
        }
        std::ranges::stable_partition(all, [](const Format *format) { return !format->isEmbeddable; });
        return all;
    }();
    return formats;
}

const BoardKind &kindOf(const Format &format)
{
    return **std::ranges::find(boardKinds(), &format,
                               [&](const BoardKind *kind) { return findFormat(*kind, format.name); });
}

QString readableNames()
{
    QStringList names = mapped(readableFormats(), &Format::name);
    names.sort();
    return names.join(u", ");
}

/// Whether some line could be one of cells: a heading of Markdown is spelt like a comment of Life.
bool hasMoreThanComments(QByteArrayView text)
{
    static const QRegularExpression lineOfCells(u"^[^#\\s]"_s, QRegularExpression::MultilineOption);
    return QString::fromLatin1(text).contains(lineOfCells);
}

class Reader
{
public:
    /// `named` is the format that the user has named, if any.
    Reader(const Format *named, const GivenOptions &given, const Options &options, Warnings &warnings, const Job &job)
        : m_named(named), m_given(given), m_options(options), m_warnings(warnings), m_job(job)
    {}

    Result<void> readEntries(const QByteArray &bytes);
    Result<Reading> gather();

private:
    Result<QByteArray> toUtf8(const QByteArray &bytes);
    const Format *recognise(QByteArrayView text) const;
    bool isRecord(QByteArrayView lead) const;
    Result<void> readPassages(const QByteArray &utf8);
    void add(const Passage &passage, const QByteArray &text, const Format *format);
    void addLinked(const QString &link, Location fence);

    const Format *m_named;
    const GivenOptions &m_given;
    const Options &m_options; ///< those that belong to no board
    Warnings &m_warnings;
    const Job &m_job;
    QString m_encoding = u"UTF-8"_s;
    QList<Entry> m_entries;
    QStringList m_linkedPaths;
    bool m_isBare = true; ///< There is nothing around the boards.
    bool m_followsLinks = true;
};

Result<void> Reader::readEntries(const QByteArray &bytes)
{
    return unpacked(bytes)
        .and_then([this](const QByteArray &plain) { return toUtf8(plain); })
        .and_then([this](const QByteArray &utf8) { return readPassages(utf8); });
}

Result<QByteArray> Reader::toUtf8(const QByteArray &bytes)
{
    if (m_options.encoding.isEmpty() && isUtf8(bytes))
        return bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes;
    const Format *format = m_named ? m_named : recognise(bytes);
    const EncodingHints hints{m_options.encoding,
                              format && format->declarations ? format->declarations(bytes) : QList<DeclaredEncoding>()};
    return decodeText(bytes, hints, m_warnings).map([this](const DecodedText &decoded) {
        m_encoding = decoded.encoding;
        return decoded.text.toUtf8();
    });
}

const Format *Reader::recognise(QByteArrayView text) const
{
    const Format *quoted = nullptr;
    for (const Format *format : readableFormats()) {
        if ((m_named && format != m_named) || (quoted && &kindOf(*format) == &kindOf(*quoted))
            || !format->recognises(text))
            continue;
        if (!format->mayBeQuoted || !format->mayBeQuoted(text))
            return format;
        quoted = format;
    }
    return quoted;
}

/// Whether the text before the first code block begins a board, in whose comments that block then lies.
bool Reader::isRecord(QByteArrayView lead) const
{
    if (lead.sliced(lead.lastIndexOf('\n') + 1).startsWith('#')) // No block opens within a heading.
        return true;
    // Markdown's images, admonitions and rules would pass for the comments and cells of plaintext.
    static const QRegularExpression markdown(uR"((?m)^(?:!\[|!!! |\*{3,}\s*$|\.{3}\s*$).*)"_s);
    const QByteArray rest = QString::fromLatin1(lead).remove(markdown).toLatin1();
    const Format *format = hasMoreThanComments(rest) ? recognise(rest) : nullptr;
    if (format && format->mayBeQuoted && format->mayBeQuoted(rest))
        return false;
    return format && (!format->isEmbeddable || format->recognises(LineReader(lead).skipBlanks().line()));
}

Result<void> Reader::readPassages(const QByteArray &utf8)
{
    const QList<Passage> passages = passagesOf(utf8);
    const auto textOf = [](const Passage &passage) { return withoutTrimmings(passage.text.toByteArray()); };
    const auto holdsBoard = [&](const Passage &passage) {
        return passage.isCode
               && (isBoardTag(FenceInfo::of(passage.info, isBoardTag).tag) || recognise(textOf(passage)));
    };
    const bool opensWithBlock = passages.size() > 1 && textOf(passages.first()).trimmed().isEmpty();
    if (!opensWithBlock && (std::ranges::none_of(passages, holdsBoard) || isRecord(passages.first().text))) {
        const QByteArray text = withoutTrimmings(utf8);
        m_isBare = text.isSharedWith(utf8);
        add({text, {1, 1}, true}, text, m_named ? m_named : recognise(text));
        return m_job.check();
    }

    m_isBare = false;
    bool hasToldOfOptions = false;
    for (const Passage &passage : passages) {
        if (const Result<void> goesOn = m_job.advance(passage.text.data() - utf8.data(), utf8.size()); !goesOn)
            return goesOn;
        if (m_entries.size() > limits::diagramsInPage) {
            return failure(Tr::tr("the text has more than the limit of %L1 diagrams").arg(limits::diagramsInPage),
                           passage.start);
        }
        if (passage.isCommentedOut)
            continue;
        const QByteArray text = textOf(passage);
        const Format *format = recognise(text);
        const FenceInfo info = FenceInfo::of(passage.info, isBoardTag);
        const bool standsInProse =
            format && (format->isEmbeddable || (format->mayBeQuoted && hasMoreThanComments(text)));
        const Result<GivenOptions> own =
            isBoardTag(info.tag) ? readOptionWords(info.options, blockOptions()) : GivenOptions();
        const bool isLink = m_followsLinks && own && own->contains(u"file"_s) && text.trimmed().isEmpty();
        if (isLink)
            addLinked(own->value(u"file"_s), {passage.start.line, 1});
        else if (passage.isCode ? format || (!m_named && isBoardTag(info.tag)) : standsInProse)
            add(passage, text, format);
        if ((format || isLink) && (!own || !withoutPlacing(*own).isEmpty()) && !std::exchange(hasToldOfOptions, true)) {
            m_warnings.remark(Tr::tr("the options of blocks apply only where a whole post is published"),
                              {passage.start.line, 1});
        }
    }
    if (m_entries.isEmpty() && passages[1].isCommentedOut)
        return failure(Tr::tr("the text has no diagram that is not commented out"), passages[1].start);
    if (m_entries.isEmpty())
        add(passages[1], textOf(passages[1]), m_named);
    return m_job.check();
}

void Reader::add(const Passage &passage, const QByteArray &text, const Format *format)
{
    Warnings warnings;
    Result<QList<Entry>> entries = failure(Tr::tr("the input is empty"), {1, 1});
    if (const LineReader first = LineReader(text).skipBlanks(); format) {
        entries = readingOptions(m_given, kindOf(*format)).and_then([&](const Options &options) {
            return format->read(text, options, warnings, m_job);
        });
    } else if (!first.line().isEmpty()) {
        const QString start = QString::fromUtf8(first.line().first(std::min<qsizetype>(first.line().size(), 200)));
        entries = failure(Tr::tr("this is in none of the formats that Stonecell reads (%1): it starts with %2")
                              .arg(readableNames(), quoted(start)),
                          {first.number(), 1});
    }
    const auto placeOf = [&passage](Location own) {
        return own.line == 0 && passage.start.line == 1 ? own : passage.placeOf(own);
    };
    for (Entry &entry : entries ? *entries : QList{Entry{.fault = entries.error()}}) {
        if (entry.fault)
            entry.fault->location = placeOf(entry.fault->location);
        if (entry.format.isEmpty() && format)
            entry.format = format->name;
        // Words that only resemble a board take no number.
        if (entry.fault && !passage.isCode)
            m_warnings.add(entry.fault->message, entry.fault->location);
        else
            m_entries.append(entry);
    }
    m_warnings.adopt(warnings, placeOf);
}

void Reader::addLinked(const QString &link, Location fence)
{
    const LinkScope scope{m_given.value(u"beside"_s), m_options.allowedFolder};
    m_linkedPaths.append(scope.pathOf(link));
    const Result<QByteArray> bytes = scope.read(link);
    if (!bytes) {
        m_entries.append({.fault = Diagnostic{bytes.error().message, fence}});
        return;
    }
    const auto atFence = [&](const Diagnostic &own) { return Diagnostic{ofLinkedFile(link, own).message, fence}; };
    const GivenOptions given = besideFile(m_given, scope.find(link).value_or(QString()));
    const Options ownEncoding;
    Warnings warnings;
    Reader linked(m_named, given, ownEncoding, warnings, m_job);
    linked.m_followsLinks = false;
    if (const Result<void> done = linked.readEntries(*bytes); !done)
        linked.m_entries = {Entry{.fault = done.error()}};
    for (Entry &entry : linked.m_entries) {
        if (entry.fault)
            entry.fault = atFence(*entry.fault);
    }
    m_entries += linked.m_entries;
    for (const Diagnostic &warning : warnings.list())
        m_warnings.add({atFence(warning)});
}

Result<Reading> Reader::gather()
{
    if (m_options.index > m_entries.size()) {
        return failure(
            Tr::tr("there is no game or diagram %1: the input has %2").arg(m_options.index).arg(m_entries.size()));
    }
    const QList<Entry> chosen = m_options.index > 0 ? QList{m_entries[m_options.index - 1]} : m_entries;
    const auto first = std::ranges::find_if(chosen, [](const Entry &entry) { return !entry.fault; });
    if (first == chosen.end())
        return tl::unexpected(*chosen.first().fault);

    Reading reading{
        .count = m_entries.size(), .encoding = m_encoding, .format = first->format, .linkedPaths = m_linkedPaths};
    for (qsizetype i = 0; i < chosen.size(); ++i) {
        const Entry &entry = chosen[i];
        if (!entry.fault) {
            reading.all.append(entry.content);
        } else if (entry.content) {
            m_warnings.remark(
                Tr::tr("game %1 cannot be read, and is only kept: %2").arg(i + 1).arg(entry.fault->message),
                entry.fault->location);
        } else {
            m_warnings.add(Tr::tr("diagram %1 cannot be read: %2").arg(i + 1).arg(entry.fault->message),
                           entry.fault->location);
        }
    }
    const BoardKind &kind = first->content->kind();
    const bool isJoined = kind.join && std::ranges::all_of(reading.all, [&kind](const ContentPtr &content) {
                              return &content->kind() == &kind;
                          });
    if (isJoined && chosen.size() > 1)
        reading.all = {kind.join(chosen)};
    reading.content = reading.all.first();
    reading.hasLeftOvers = !m_isBare || !first->isWhole || m_warnings.tellOfLoss();
    reading.isWhole = !reading.hasLeftOvers && findFormat(kind, reading.format)->has(Ability::Everything)
                      && (m_entries.size() == 1 || (isJoined && m_options.index == 0));
    return reading;
}

} // namespace

GivenOptions besideFile(GivenOptions given, const QString &path)
{
    if (const QFileInfo file(path); file.isFile())
        given.insert(u"beside"_s, file.path());
    return given;
}

Result<Reading> readContent(const QByteArray &bytes, const GivenOptions &given, Warnings &warnings, const Job &job)
try {
    if (given.value(u"from"_s) == u"md") { // The blocks of a post tell their own formats.
        GivenOptions ofBlocks = given;
        ofBlocks.remove(u"from"_s);
        return readContent(bytes, ofBlocks, warnings, job);
    }
    const Result<Options> common = readingOptions(given, {});
    if (!common)
        return failure(common);
    const Options &options = *common;
    const auto named = std::ranges::find(readableFormats(), options.format, &Format::name);
    if (named == readableFormats().end() && !options.format.isEmpty()) {
        return failure(Tr::tr("%1 is not a format that Stonecell reads: those are %2")
                           .arg(quoted(options.format), readableNames()));
    }
    Reader reader(options.format.isEmpty() ? nullptr : *named, given, options, warnings, job);
    return reader.readEntries(bytes).and_then([&reader] { return reader.gather(); });
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

} // namespace stonecell
