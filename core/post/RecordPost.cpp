#include "core/post/RecordPost.h"

#include "core/go/Record.h"
#include "core/go/Selection.h"
#include "core/go/formats/Sgf.h"
#include "core/go/publish/GoContent.h"
#include "core/post/FrontMatter.h"
#include "core/post/PostEditing.h"

#include <QRegularExpression>

namespace stonecell {
namespace {

/// Whatever Markdown would act on gets a backslash, and no more, since people will edit it.
QString asMarkdown(QString text)
{
    static const QRegularExpression sign(
        uR"((?m)([\\`*\[\]<|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|#(?=\s*$)|^[-+=>#!?:]))"_s);
    static const QRegularExpression number(uR"((?m)^\d+\K(?=[.)](?:\s|$)))"_s);
    static const QRegularExpression indent(uR"(\s*\n\s*)"_s);
    return text.replace(indent, u"\n"_s).replace(sign, uR"(\\1)"_s).replace(number, u"\\"_s).replace(u'\n', u"\\\n"_s);
}

/// Spaces stay outside the signs, which would not count otherwise.
QString between(const QString &sign, const QString &text)
{
    const QString words = text.trimmed();
    const QString spelt = sign + asMarkdown(words.simplified()) + sign;
    return words.isEmpty() ? text : QString(text).replace(words, spelt);
}

QString markdownOf(const Paragraph &paragraph, const QHash<QString, QString> &names, const Language &say)
{
    QString text;
    for (const TextRun &run : runsOf(paragraph)) {
        if (!run.kind)
            text += asMarkdown(QString(run.text).replace(u'\u2002', u' '));
        else if (run.kind == TextRange::Address)
            text += u'<' + run.text + u'>';
        else
            text += between(run.kind == TextRange::Strong ? u"**"_s : u"*"_s, run.text);
    }
    QStringList references;
    for (const Link &link : paragraph.links) {
        if (names.contains(link.address))
            references.append(u"[](#%1)"_s.arg(names[link.address]));
    }
    if (!references.isEmpty())
        text += u' ' + say("See %1.|one or more diagrams").arg(references.join(say.comma()));
    return text.trimmed() + u'\n';
}

/// The pieces of an article, each of which ends in a line break.
class ArticleWriter
{
public:
    ArticleWriter(const Page &page, const QList<go::PagePart> &parts, const GivenOptions &looks, const Language &say)
        : m_parts(parts), m_looks(looks), m_say(say)
    {
        for (const Figure *figure : figuresOf(page)) {
            if (!figure->anchor.isEmpty())
                m_names.insert(u'#' + figure->anchor, u"variation-%1"_s.arg(m_names.size() + 1));
        }
        add(page.blocks);
    }

    const QStringList &pieces() const { return m_pieces; }

private:
    void add(const Blocks &blocks);
    void add(const Figure &figure, const go::PagePart &part);

    const QList<go::PagePart> &m_parts; ///< one for each figure
    const GivenOptions &m_looks;
    Language m_say;
    QHash<QString, QString> m_names; ///< by the addresses of the page's own links
    qsizetype m_figures = 0;
    QStringList m_pieces;
};

void ArticleWriter::add(const Blocks &blocks)
{
    for (const Block &block : blocks) {
        if (const auto *group = std::get_if<Group>(&block)) {
            add(group->blocks);
        } else if (const auto *figure = std::get_if<Figure>(&block)) {
            add(*figure, m_parts[m_figures++]);
        } else if (const auto *prose = std::get_if<Prose>(&block)) {
            for (const Paragraph &paragraph : prose->paragraphs)
                m_pieces.append(markdownOf(paragraph, m_names, m_say));
        } else if (const auto *heading = std::get_if<Heading>(&block)) {
            m_pieces.append(u"## %1\n"_s.arg(asMarkdown(heading->title.simplified())));
            if (!heading->details.isEmpty())
                m_pieces.append(between(u"*"_s, heading->details.join(u" · ")) + u'\n');
        }
    }
}

void ArticleWriter::add(const Figure &figure, const go::PagePart &part)
{
    go::Diagram diagram = part.diagram;
    QString caption = std::exchange(diagram.caption, {});
    GivenOptions options = m_looks;
    if (!figure.anchor.isEmpty())
        options.insert(u"name"_s, m_names[u'#' + figure.anchor]);
    // The post numbers the variations, and as in a book the figures of the game keep their own count.
    const QRegularExpression label(QRegularExpression::anchoredPattern(diagramLabel(uR"(\d+)"_s, m_say)));
    if (part.role == go::FigureRole::Main && !caption.isEmpty() && m_parts.size() > 1)
        options.insert(u"unnumbered"_s, {});
    else if (part.name.contains(label))
        caption = caption.isEmpty() || caption.section(u'\n', 0, 0) == part.name
                      ? caption.section(u'\n', 1)
                      : m_say("Instead of %1|a move").arg(part.originMove);
    if (!caption.isEmpty())
        options.insert(u"caption"_s, caption);
    m_pieces.append(fencedBlock({u"sgf"_s, QString::fromUtf8(go::writeSgf({go::recordOf(diagram)}))}, options));
}

/// A block for each game, or for the board.
Result<QStringList> wholeBlocks(const Content &board, const GivenOptions &options, const Job &job)
{
    const auto *record = dynamic_cast<const GoContent *>(&board);
    if (!record)
        return blockBodyOf(board, {}, job).map([&](const BlockBody &body) {
            return QStringList{fencedBlock(body, options)};
        });
    QStringList blocks;
    for (const go::GameTree &game : record->games()) {
        if (!game.unread)
            blocks.append(fencedBlock({u"sgf"_s, QString::fromUtf8(go::writeSgf({game}))}, options));
    }
    return blocks;
}

} // namespace

Result<QString> postOf(const Content &board, const Options &chosen, Warnings &warnings, const Job &job)
{
    const Result<QString> theme = themeToStore(chosen, board.theme(chosen));
    if (!theme)
        return failure(theme);
    const auto *record = dynamic_cast<const GoContent *>(&board);
    GoOptions own = record ? chosen.of<GoOptions>() : GoOptions();
    const bool isArticle = record && own.page <= GoOptions::Page::Article && own.tile.isEmpty();
    Options options = chosen;
    options.hasProse = options.hasControls = true;
    if (isArticle && own.page != GoOptions::Page::Diagram) {
        own.hasVariations = true;
        if (own.selected<std::monostate>() && needsFigureBreaks(board))
            own.selection = GoOptions::Figures{usualFigureLength};
        options.board = own;
    }
    const Result<Page> page = board.page(options, warnings, job);
    if (!page)
        return failure(page);

    const Language say = board.chosenLanguage(options);
    GivenOptions ofBlocks = isArticle ? GivenOptions() : chosen.given;
    for (const QString &name : {u"from"_s, u"index"_s, page->isTitledByUser ? u"caption"_s : QString()})
        ofBlocks.remove(name);
    if (isArticle && !theme->isEmpty())
        ofBlocks.insert(u"theme"_s, *theme);
    const auto article = [&](const QList<go::PagePart> &parts) {
        return QStringList(ArticleWriter(*page, parts, ofBlocks, say).pieces());
    };
    const Result<QStringList> pieces =
        isArticle ? record->parts(options, job).map(article) : wholeBlocks(board, ofBlocks, job);
    const FrontMatter front{.title = page->title,
                            .subtitle = record ? page->details.join(u" · ") : QString(),
                            .language = say == Language() ? std::nullopt : std::optional(say)};
    return pieces.map(
        [&front](const QStringList &all) { return (QStringList{writeFrontMatter(front)} + all).join(u'\n'); });
}

bool needsFigureBreaks(const Content &board)
{
    const auto *record = dynamic_cast<const GoContent *>(&board);
    return record && std::ranges::any_of(record->games(), [](const go::GameTree &game) {
               const go::Trail trail(game, go::rootNode);
               return trail.moves().size() > usualFigureLength && go::ownFigures(trail).size() == 1;
           });
}

} // namespace stonecell
