package audit_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/audit"
)

func ExampleVault() {
	node, err := ethclient.Dial(os.Getenv("NIYAM_RPC"))
	if err != nil {
		log.Fatal(err)
	}
	report, err := audit.Vault(context.Background(), node, common.HexToAddress(os.Getenv("NIYAM_VAULT")), audit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Result, "after", report.ActionCount, "actions")
	for _, finding := range report.Findings {
		fmt.Println(finding.Severity, finding.Text)
	}
}
