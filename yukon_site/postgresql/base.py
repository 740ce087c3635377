from contextlib import suppress
from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One that works. After PostgreSQL restarts, all those in the pool are dead.

        The pool's own check rests for longer after each dead one, until the request times out.
        """
        if not self.pool:
            return super().get_new_connection(conn_params)
        for _ in range(self.pool.max_size):
            connection = super().get_new_connection(conn_params)
            with suppress(psycopg.Error):
                self.pool.check_connection(connection)
                return connection
            # The pool replaces it. While it cannot, asking for the next one times out.
            connection.close()
            self.pool.putconn(connection)
        return super().get_new_connection(conn_params)
