// Package testenv gives tests what make test cannot install. Only tests import it.
package testenv

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	"github.com/stretchr/testify/require"
)

// Need is for what make test cannot install. Without it a test is skipped on a developer's machine, and fails in CI.
func Need(t testing.TB, present bool, what string) {
	t.Helper()
	if !present && os.Getenv("CI") != "" {
		t.Fatal("CI must provide " + what)
	}
	if !present {
		t.Skip("this test needs " + what)
	}
}

// Postgres makes an empty database on the server at $NIYAM_TEST_POSTGRES, and returns its URL.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("NIYAM_TEST_POSTGRES")
	Need(t, server != "", "NIYAM_TEST_POSTGRES, the URL of a PostgreSQL server")
	admin, err := sql.Open("pgx", server)
	require.NoError(t, err)
	name := "niyam_" + strings.ToLower(rand.Text())
	_, err = admin.ExecContext(t.Context(), "CREATE DATABASE "+name)
	require.NoError(t, err)
	t.Cleanup(func() {
		_, err := admin.ExecContext(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)")
		require.NoError(t, err)
		require.NoError(t, admin.Close())
	})
	location, err := url.Parse(server)
	require.NoError(t, err)
	location.Path = "/" + name
	return location.String()
}
