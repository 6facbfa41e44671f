#pragma once

#include <QtGlobal>

namespace stonecell::life {

class Team;

/// Address space that is set aside at once and paid for as it is used, so that it grows without moving. It starts as
/// zeros, and comes in huge pages where the system has them, which spares a look-up of pages at every random access.
class Reservation
{
public:
    /// It may get less than it asks for, or nothing.
    explicit Reservation(size_t bytes);
    ~Reservation();
    Q_DISABLE_COPY_MOVE(Reservation)

    /// What to ask for on behalf of one that may grow so far. An engine has several, and they leave room for the heap.
    static size_t shareFor(qint64 bytes);

    void *data() const { return m_data; }
    /// Makes the first so many bytes usable. False if they cannot be had.
    bool commit(size_t bytes);
    /// The same for bytes that will soon be wanted. Clearing their pages takes the system up to a sixth of a run, and a
    /// helper with nothing else to do can wait for that.
    void prepare(size_t bytes, Team &team);

private:
    char *m_mapping = nullptr;
    char *m_data = nullptr;
    size_t m_size = 0;
    size_t m_committed = 0;
};

} // namespace stonecell::life
