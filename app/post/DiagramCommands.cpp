#include "app/post/DiagramCommands.h"

#include "app/editor/Clipboard.h"
#include "app/editor/Widgets.h"
#include "app/post/Arranging.h"
#include "app/post/Draft.h"
#include "app/post/Offers.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMimeData>

namespace stonecell::post {
namespace {

/// Null if there is none.
const DiagramBlock *firstDiagramFrom(const Post &post, qsizetype offset)
{
    const auto found =
        std::ranges::find_if(post.diagrams, [offset](const DiagramBlock &one) { return one.range.start >= offset; });
    return found == post.diagrams.end() ? nullptr : &*found;
}

} // namespace

void DiagramCommands::refuse(const Diagnostic &reason)
{
    emit m_editor.message(reason.asSentence());
}

std::optional<DiagramBlock> DiagramCommands::current()
{
    const Post &post = m_document.parsed();
    if (const int index = diagramAt(post, m_text.caretLine()); index >= 0)
        return post.diagrams[index];
    refuse({Tr::tr("click a diagram first")});
    return std::nullopt;
}

void DiagramCommands::goToDiagramFrom(qsizetype offset)
{
    if (const DiagramBlock *block = firstDiagramFrom(m_document.parsed(), offset))
        m_text.select({block->infoRange.end, block->infoRange.end});
}

void DiagramCommands::insertMarkdown(const QString &undoText, const QString &markdown, int gesture)
{
    const TextEdit insertion = insertionOf(m_document, m_text.selection().end, markdown);
    m_document.edit(undoText, {insertion}, gesture);
    const qsizetype end = insertion.range.start + insertion.text.size();
    m_text.select({end, end});
}

void DiagramCommands::insertNew(const BoardKind &kind)
{
    const auto addBlock = [this](Editor &guest) {
        const int gesture = m_document.newGesture();
        const qsizetype start = insertionOf(m_document, m_text.selection().end, {}).range.start;
        insertMarkdown(Tr::tr("Insert diagram"), fencedBlock(blockBodyOf(*guest.document().contentForHost()).value()),
                       gesture);
        if (const DiagramBlock *block = firstDiagramFrom(m_document.parsed(), start))
            startSession(guest, *block, {}, gesture);
        else // It has landed in a fence or a comment that is never closed.
            guest.document().setHost(nullptr);
    };
    emit m_editor.guestRequested({&kind, nullptr, {.name = Tr::tr("New diagram")}, addBlock});
}

void DiagramCommands::insertExcerpt(const Excerpt &excerpt)
{
    const auto body = resultOf(m_editor.window(), Tr::tr("Writing the diagram into the post…"),
                               [board = excerpt.content](const Job &job) { return blockBodyOf(*board, {}, job); });
    if (!body)
        return;
    if (!*body) {
        showError(m_editor.window(), Tr::tr("Nothing was sent to the post."), body->error().asSentence());
        return;
    }
    if (m_text.selection().end == 0) // Nobody has put the caret there.
        m_text.moveCursor(QTextCursor::End);
    const qsizetype start = insertionOf(m_document, m_text.selection().end, {}).range.start;
    insertMarkdown(Tr::tr("Send to post"), fencedBlock(**body, excerpt.options));
    const DiagramBlock *block = firstDiagramFrom(m_document.parsed(), start);
    emit m_editor.message(Tr::tr("%1 is now in %2")
                              .arg(block ? labelOf(*block) : Tr::tr("The diagram"), quoted(m_document.origin().name)));
}

void DiagramCommands::insertFiles(const QStringList &paths)
{
    QStringList pieces;
    for (const QString &path : paths) {
        const QString name = quoted(QFileInfo(path).fileName());
        if (isPostName(path)) {
            emit m_editor.openRequested(path);
            continue;
        }
        const auto piece =
            resultOf(&m_editor, Tr::tr("Opening %1…").arg(name),
                     [path, scope = m_document.scope()](const Job &job) { return markdownOfFile(path, scope, job); });
        if (!piece)
            return;
        if (*piece)
            pieces.append(**piece);
        else
            showError(&m_editor, Tr::tr("%1 was not inserted.").arg(name), piece->error().asSentence());
    }
    if (!pieces.isEmpty())
        insertMarkdown(Tr::tr("Insert file"), pieces.join(u'\n'));
}

void DiagramCommands::insertOffer(const QMimeData &data)
{
    // The data may be gone once a dialog has been shown.
    const QString text = data.text();
    if (const QStringList paths = localFiles(data); !paths.isEmpty())
        return insertFiles(paths);
    if (text.isEmpty() && data.hasImage()) {
        const auto store = [image = data.imageData().value<QImage>(), scope = m_document.scope()](const Job &) {
            QBuffer png;
            image.save(&png, "PNG");
            return markdownOfPicture(png.data(), u"picture.png"_s, scope);
        };
        if (const auto piece = resultOf(&m_editor, Tr::tr("Saving the picture…"), store); piece && *piece)
            insertMarkdown(Tr::tr("Paste"), **piece);
        else if (piece)
            showError(&m_editor, Tr::tr("The picture was not inserted."), piece->error().asSentence());
        return;
    }
    const auto blocks = m_text.isCaretInFence() ? std::optional(QString())
                                                : resultOf(&m_editor, Tr::tr("Pasting…"),
                                                           [text](const Job &job) { return blocksOfText(text, job); });
    if (blocks && blocks->isEmpty()) {
        m_text.replaceSelection(Tr::tr("Paste"), text);
    } else if (blocks) {
        const int gesture = m_document.newGesture();
        m_document.edit(Tr::tr("Paste"), {{m_text.selection()}}, gesture);
        insertMarkdown(Tr::tr("Paste"), *blocks, gesture);
    }
}

void DiagramCommands::insertReference(int diagram)
{
    const DiagramBlock &block = m_document.parsed().diagrams[diagram];
    const QString name = block.name().isEmpty() ? unusedName(m_document.parsed(), block) : block.name();
    const SourceRange words = m_text.selection();
    Result<QList<TextEdit>> edits = renamingOf(m_document, block, name);
    if (words.start <= block.range.end && block.range.start <= words.end)
        edits = failure(Tr::tr("put the caret in the sentence that is to refer to it"));
    if (!edits)
        return refuse(edits.error());
    const TextEdit reference{words, u"[](#%1)"_s.arg(name)};
    qsizetype end = words.start + reference.text.size();
    for (const TextEdit &naming : std::as_const(*edits))
        end += naming.range.start < words.start ? naming.text.size() - naming.range.length() : 0;
    m_document.edit(Tr::tr("Insert reference"), *edits + QList{reference});
    m_text.select({end, end});
}

void DiagramCommands::startSession(Editor &guest, const DiagramBlock &block, const QString &format, int gesture)
{
    Origin origin = guest.document().origin();
    origin.name = Tr::tr("%1 of %2").arg(labelOf(block), m_document.baseName());
    guest.document().setOrigin(origin);
    m_sessions.append(new DiagramSession(m_document, guest, block, format, gesture));
}

void DiagramCommands::edit()
{
    m_document.settle();
    const std::optional<DiagramBlock> block = current();
    if (!block)
        return;
    m_sessions.removeIf([](const QPointer<DiagramSession> &session) { return session.isNull(); });
    for (const QPointer<DiagramSession> &session : std::as_const(m_sessions)) {
        if (session->isOf(*block))
            return emit session->guest().frontRequested();
    }
    if (!block->file().isEmpty()) {
        const Result<QString> path = m_document.scope().find(block->file());
        if (!path)
            return refuse(path.error());
        emit m_editor.openRequested(*path);
        return emit m_editor.revealRequested(block->options);
    }
    // All that the block holds is written back, so no option may choose a part of it.
    DiagramBlock whole = *block;
    whole.words = block->options.contains(u"from"_s) ? u"from="_s + block->options[u"from"_s] : QString();
    whole.options.remove(u"index"_s);
    const auto read = resultOf(&m_editor, Tr::tr("Opening %1…").arg(labelOf(*block)),
                               [key = DiagramKey::of(whole, m_document.scope(), {}, true)](const Job &job) {
                                   Warnings warnings;
                                   const Result<Reading> reading = readDiagram(key, warnings, job);
                                   return std::pair{reading, warnings};
                               });
    if (!read)
        return;
    const Result<Reading> &reading = read->first;
    if (block->runsOn)
        return refuse({Tr::tr("this block lacks its closing fence")});
    if (!reading)
        return refuse(block->inPost(reading.error()));
    if (reading->all.size() > 1 || (reading->count > 1 && !reading->content->kind().join))
        return refuse({Tr::tr("this block holds several boards; give each a block of its own to edit it")});
    if (reading->hasLeftOvers
        && askChoice(&m_editor, Tr::tr("Edit diagram"),
                     Tr::tr("This block holds more than its board, and a change to the board would remove the rest."),
                     {Tr::tr("&Edit anyway")})
               != 0)
        return;
    const auto start = [this, own = *block, format = reading->format](Editor &guest) {
        guest.reveal(own.options);
        if (own.options.contains(u"crop"_s))
            emit guest.message(
                Tr::tr("The post shows this board with crop=%1, until you crop it here").arg(own.options[u"crop"_s]));
        startSession(guest, own, format, m_document.newGesture());
    };
    emit m_editor.guestRequested(
        {&reading->content->kind(), reading->content, {.name = labelOf(*block), .warnings = read->second}, start});
}

void DiagramCommands::rename(const QString &name)
{
    const std::optional<DiagramBlock> block = current();
    if (!block)
        return;
    if (const Result<QList<TextEdit>> edits = renamingOf(m_document, *block, name.simplified().replace(u' ', u'-')))
        m_document.edit(Tr::tr("Name diagram"), *edits);
    else
        showError(&m_editor, Tr::tr("The diagram was not named."), edits.error().asSentence());
}

void DiagramCommands::place(const QString &place)
{
    const std::optional<DiagramBlock> block = current();
    if (!block)
        return;
    if (const Result<TextEdit> change =
            editOfOption(m_document, *block, u"place"_s, place.isEmpty() ? std::nullopt : std::optional(place)))
        m_document.edit(Tr::tr("Place diagram"), {*change});
    else
        refuse(change.error());
}

void DiagramCommands::join(bool isUpwards)
{
    if (!current())
        return;
    const QList<DiagramBlock> &all = m_document.parsed().diagrams;
    const int first = diagramAt(m_document.parsed(), m_text.caretLine()) - isUpwards;
    if (first < 0 || first + 1 >= all.size() || !areNeighbours(m_document, all[first], all[first + 1]))
        return refuse({Tr::tr(
            "diagrams in a row follow each other with no text between; move this one up or down to the other")});
    QList<TextEdit> edits;
    for (const DiagramBlock &block : all.mid(first, 2)) {
        const Result<TextEdit> change = editOfOption(m_document, block, u"place"_s, u"row"_s);
        if (!change)
            return refuse(change.error());
        edits.append(*change);
    }
    m_document.edit(Tr::tr("Place diagram"), edits);
}

void DiagramCommands::move(bool isUpwards)
{
    const std::optional<DiagramBlock> block = current();
    if (!block)
        return;
    const QList<TextEdit> edits = moveOf(m_document, *block, isUpwards);
    if (edits.isEmpty())
        return refuse({block->margin.isEmpty() ? Tr::tr("it can go no further")
                                               : Tr::tr("a diagram in a list or a quote is moved with Cut and Paste")});
    m_document.edit(Tr::tr("Move diagram"), edits);
    goToDiagramFrom(edits.first().range.start - (isUpwards ? 0 : edits.last().range.length()));
}

void DiagramCommands::duplicate()
{
    const std::optional<DiagramBlock> block = current();
    if (!block)
        return;
    GivenOptions options = block->options;
    options.remove(u"name"_s);
    const TextEdit insertion =
        insertionOf(m_document, block->range.end, fencedBlock({block->tag, block->body}, options));
    m_document.edit(Tr::tr("Duplicate diagram"), {insertion});
    goToDiagramFrom(insertion.range.start);
}

void DiagramCommands::remove()
{
    if (const std::optional<DiagramBlock> block = current())
        m_document.edit(Tr::tr("Remove diagram"), {removalOf(m_document, *block)});
}

void DiagramCommands::step(bool isUpwards)
{
    const QList<DiagramBlock> &all = m_document.parsed().diagrams;
    const int line = m_text.caretLine();
    const auto target = isUpwards ? std::ranges::lower_bound(all, line, {}, &DiagramBlock::lastLine)
                                  : std::ranges::upper_bound(all, line, {}, &DiagramBlock::line);
    if (const qsizetype index = target - all.begin() - isUpwards; index >= 0 && index < all.size())
        goToDiagramFrom(all[index].range.start);
}

} // namespace stonecell::post
