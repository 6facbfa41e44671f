#include "app/post/PostDocument.h"

#include "app/editor/Preferences.h"
#include "app/post/FileSpelling.h"
#include "app/publish/PostContent.h"
#include "core/post/FrontMatter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stonecell::post {
namespace {

/// Where lines end in several ways, a CR and an LF that come to meet would turn two line ends into one.
TextEdit withEndingsApart(const QString &text, TextEdit edit)
{
    const bool followsReturn = QStringView(text).first(edit.range.start).endsWith(u'\r');
    if (followsReturn && edit.text.startsWith(u'\n'))
        edit.text.prepend(u'\r');
    if (QStringView(text).sliced(edit.range.end).startsWith(u'\n')
        && (edit.text.isEmpty() ? followsReturn : edit.text.endsWith(u'\r'))) {
        edit.text += u"\r\n"_s;
        ++edit.range.end;
    }
    return edit;
}

} // namespace

QString withLineFeeds(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

/// It holds the edits that lead to the other side of it, in the order in which they are to be made.
class PostDocument::Command final : public QUndoCommand
{
public:
    Command(PostDocument &document, const QString &text, QList<TextEdit> edits, int gesture)
        : QUndoCommand(text), m_document(document), m_edits(std::move(edits)), m_gesture(gesture)
    {}

    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const QString &now = m_document.m_text;
        QString before = now;
        for (const TextEdit &edit : static_cast<const Command *>(other)->m_edits + m_edits)
            before = edit.appliedTo(std::move(before));
        m_edits = {leastEdit(now, {0, now.size()}, before)};
        setObsolete(before == now);
        return true;
    }

    void undo() override { redo(); }

    void redo() override
    {
        QString &text = m_document.m_text;
        m_document.m_parsed.reset();
        for (TextEdit &edit : m_edits) {
            const auto [start, end] = edit.range;
            const TextEdit made =
                std::exchange(edit, {{start, start + edit.text.size()}, text.sliced(start, end - start)});
            text.replace(start, end - start, made.text);
            emit m_document.replaced(made);
        }
        std::ranges::reverse(m_edits);
        emit m_document.changed();
        if (std::exchange(m_wasMade, true))
            emit m_document.revisited(m_edits.first().range.end);
    }

private:
    PostDocument &m_document;
    QList<TextEdit> m_edits;
    int m_gesture;
    bool m_wasMade = false;
};

PostDocument::PostDocument(QString text) : Document(postKind()), m_text(std::move(text))
{
    connect(this, &Document::stateChanged, this, [this] {
        if (std::exchange(m_path, origin().path) != origin().path)
            emit changed(); // Its links count from there.
    });
}

const Post &PostDocument::parsed() const
{
    if (!m_parsed)
        m_parsed = parsePost(m_text);
    return *m_parsed;
}

LinkScope PostDocument::scope() const
{
    return {origin().path.isEmpty() ? QString() : QFileInfo(origin().path).absolutePath()};
}

QString PostDocument::withOwnEndings(QString text, qsizetype offset) const
{
    if (!text.contains(u'\n') || !m_text.contains(u'\r'))
        return text;
    static const QRegularExpression ending(uR"(\r\n?|\n)"_s);
    const QRegularExpressionMatch own = ending.match(m_text, offset);
    return text.replace(u'\n', (own.hasMatch() ? own : ending.match(m_text)).captured());
}

void PostDocument::edit(const QString &undoText, QList<TextEdit> edits, int gesture)
{
    edits.removeIf([this](const TextEdit &one) {
        return QStringView(m_text).sliced(one.range.start, one.range.length()) == one.text;
    });
    for (TextEdit &one : edits)
        one = withEndingsApart(m_text, one);
    // From the last to the first, none moves the place of another.
    std::ranges::sort(edits, std::greater(),
                      [](const TextEdit &one) { return std::pair(one.range.start, one.range.end); });
    if (!edits.isEmpty())
        undoStack().push(new Command(*this, undoText, edits, gesture));
}

std::optional<SourceRange> PostDocument::settingOf(const QString &name) const
{
    const QRegularExpression setting(uR"((*ANYCRLF)(?im)^(?:%1)[ \t]*[:=][ \t]*(["']?)(.*?)\1[ \t]*$)"_s.arg(name));
    const QRegularExpressionMatch found = setting.match(m_text.first(parsed().front.range.end));
    return found.hasMatch() ? std::optional(SourceRange{found.capturedStart(2), found.capturedEnd(2)}) : std::nullopt;
}

TextEdit PostDocument::additionOfSetting(const QString &name, const QString &value) const
{
    static const QRegularExpression firstLine(uR"(\A[^\r\n]*\R)"_s);
    if (parsed().front.range.length() == 0)
        return {{}, withOwnEndings(u"---\n%1: \"%2\"\n---\n\n"_s.arg(name, value), 0)};
    const qsizetype second = firstLine.match(m_text).capturedEnd();
    const QString line = m_text.startsWith(u'+') ? u"%1 = \"%2\"\n"_s : u"%1: \"%2\"\n"_s;
    return {{second, second}, withOwnEndings(line.arg(name, value), 0)};
}

ContentPtr PostDocument::content() const
{
    return std::make_shared<PostContent>(m_text, scope().folder);
}

Encoder PostDocument::encoder() const
{
    return [file = origin()](const QByteArray &utf8) {
        return speltLike(file, QString::fromUtf8(utf8)).value_or(EncodedText{utf8});
    };
}

QString PostDocument::lossOnSave() const
{
    if (origin().encoding.startsWith(u"UTF") || speltLike(origin(), m_text))
        return {};
    return tr("%1 is in %2, which has no place for some of the characters that it has now. It will be saved as UTF-8.")
        .arg(quoted(origin().name), origin().encoding);
}

void PostDocument::followPublishOptions(const GivenOptions &options)
{
    const Defaults defaults = Defaults::current();
    GivenOptions look;
    if (defaults.theme != defaultThemeName())
        look.insert(u"theme"_s, defaults.theme);
    if (defaults.language != Language().code())
        look.insert(u"language"_s, defaults.language);
    for (const QString &name : {u"theme"_s, u"cell-size"_s}) {
        if (options.contains(name))
            look.insert(name, options[name]);
    }
    if (std::exchange(m_look, look) != look)
        emit changed();
}

QString PostDocument::languageCode() const
{
    Warnings shownInEditor;
    const FrontMatter front = readFrontMatter(m_text, shownInEditor);
    return front.language ? front.language->code() : front.otherLanguage;
}

void PostDocument::setLanguage(const QString &code)
{
    const QString spelt = Language::of(code).code();
    if (const std::optional<SourceRange> old = settingOf(u"lang|language"_s))
        edit(tr("Change language"), {TextEdit{*old, spelt}});
    else if (!code.isEmpty())
        edit(tr("Change language"), {additionOfSetting(u"lang"_s, spelt)});
}

} // namespace stonecell::post

#include "moc_PostDocument.cpp"
