#pragma once

#include "app/editor/Delay.h"
#include "app/editor/Editor.h"
#include "app/editor/Jobs.h"
#include "app/post/PostDocument.h"

#include <QJsonValue>

namespace stonecell::post {

/// Keeps a block of a post like the board in another tab, for as long as that is open. All its changes are one undo
/// step of the post. If the block's board is changed in any other way, the tab closes.
class DiagramSession final : public QObject
{
public:
    /// `format` is the notation to keep if it can be kept. The session belongs to the guest.
    DiagramSession(PostDocument &post, Editor &guest, const DiagramBlock &block, QString format, int gesture);

    Editor &guest() const { return m_guest; }
    bool isOf(const DiagramBlock &block) const { return !m_hasEnded && block.range.start == m_start; }

private:
    void followPost(const TextEdit &edit);
    /// Null if it is gone or is another's by now, which ends the session.
    const DiagramBlock *block();
    void send(bool waits);
    QStringList outdatedOptions(const DiagramBlock &block, const BlockBody &body) const;
    void write(const Result<BlockBody> &body);

    PostDocument &m_post;
    Editor &m_guest;
    QString m_format;
    int m_gesture;
    qsizetype m_start; ///< of the block, or -1 once an edit has taken one of its ends
    qsizetype m_end;
    QHash<QString, QJsonValue> m_looks; ///< the board's own at first, by the block's options that override them
    QString m_body;                     ///< as the block should have it
    BlockBody m_original;               ///< for when all is undone
    bool m_isBehind = false;
    bool m_isWriting = false;
    bool m_hasEnded = false;
    Delay m_sendTimer{100, [this] { send(false); }};
    /// Looking for the block parses the post, so it waits for a pause in the typing.
    Delay m_checkTimer{300, [this] { block(); }};
    LatestJob m_job;
};

} // namespace stonecell::post
