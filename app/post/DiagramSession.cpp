#include "app/post/DiagramSession.h"

#include "app/editor/Widgets.h"
#include "app/post/Arranging.h"

#include <QScopedValueRollback>

namespace stonecell::post {

DiagramSession::DiagramSession(PostDocument &post, Editor &guest, const DiagramBlock &block, QString format,
                               int gesture)
    : QObject(&guest),
      m_post(post),
      m_guest(guest),
      m_format(std::move(format)),
      m_gesture(gesture),
      m_start(block.range.start),
      m_body(block.body),
      m_original{block.tag, block.body}
{
    Document &board = guest.document();
    m_sendTimer.setSingleShot(true);
    m_sendTimer.setInterval(100);
    connect(&m_sendTimer, &QTimer::timeout, this, [this] { send(false); });
    connect(&board.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_isBehind = true;
        m_sendTimer.start();
    });
    connect(&board, &Document::settling, this, [this] { send(true); });
    connect(&post, &Document::settling, this, [&board] { board.settle(); });

    // Looking for the block parses the post, so it waits for a pause in the typing.
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(300);
    connect(&m_checkTimer, &QTimer::timeout, this, [this] { this->block(); });
    connect(&post, &PostDocument::replaced, this, &DiagramSession::followPost);

    connect(&board, &Document::stateChanged, this, [this, &board] {
        if (!board.host()) { // It has been saved as a file of its own.
            m_hasEnded = true;
            deleteLater();
        }
    });
}

void DiagramSession::followPost(const TextEdit &edit)
{
    if (m_isWriting)
        return;
    if (edit.range.end <= m_start)
        m_start += edit.text.size() - edit.range.length();
    m_checkTimer.start();
}

const DiagramBlock *DiagramSession::block()
{
    if (m_hasEnded)
        return nullptr;
    const QList<DiagramBlock> &all = m_post.parsed().diagrams;
    const auto own =
        std::ranges::find_if(all, [this](const DiagramBlock &one) { return isOf(one) && one.body == m_body; });
    if (own != all.end())
        return &*own;
    m_hasEnded = true;
    if (m_isBehind) // It has changes that the post will never have.
        m_guest.document().setHost(nullptr);
    else
        emit m_guest.closeRequested();
    return nullptr;
}

void DiagramSession::send(bool waits)
{
    m_sendTimer.stop();
    if (!m_isBehind || m_hasEnded)
        return;
    m_job.abandon();
    Document &board = m_guest.document();
    if (!board.isModified()) {
        write(m_original);
        return;
    }
    const auto spell = [content = board.contentForHost(), format = m_format](const Job &job) {
        return blockBodyOf(*content, format, job);
    };
    if (!waits)
        m_job.run(spell, [this](const Result<BlockBody> &body) { write(body); });
    else if (const auto body = resultOf(&m_guest, Tr::tr("Writing the diagram into the post…"), spell))
        write(*body);
    if (waits && m_isBehind && !m_hasEnded) // Closing must then ask what is to become of it.
        board.setHost(nullptr);
}

void DiagramSession::write(const Result<BlockBody> &body)
{
    const DiagramBlock *own = block();
    if (!own)
        return;
    if (!body) {
        emit m_guest.message(Tr::tr("The post has not taken this change: %1").arg(body.error().message));
        return;
    }
    const QScopedValueRollback writing(m_isWriting, true);
    const QString undoText = Tr::tr("Edit diagram");
    const QString oldTag = own->tag;
    if (own->options.contains(u"from"_s) && body->text != m_original.text) { // The notation may not stay the same.
        m_post.edit(undoText, {*editOfOption(m_post, *own, u"from"_s, std::nullopt)}, m_gesture);
        own = block();
    }
    m_post.edit(undoText, {editOfBody(m_post.text(), *own, *body)}, m_gesture);
    m_isBehind = m_sendTimer.isActive();
    const QList<DiagramBlock> &all = m_post.parsed().diagrams;
    const auto written = std::ranges::find_if(all, [this](const DiagramBlock &one) { return isOf(one); });
    m_body = written == all.end() ? QString() : written->body;
    if (written != all.end() && written->tag != oldTag && body->tag != m_original.tag)
        emit m_guest.message(
            Tr::tr("The block is now in %1, since its own notation cannot hold all of this").arg(body->tag));
}

} // namespace stonecell::post
