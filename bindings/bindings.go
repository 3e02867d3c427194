// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Action is an auto generated low-level Go binding around an user-defined struct.
type Action struct {
	ActionHash [32]byte
	Target     common.Address
	Amount     *big.Int
	Ref        [32]byte
	Payload    *big.Int
	Details    *big.Int
}

// Evidence is an auto generated low-level Go binding around an user-defined struct.
type Evidence struct {
	Proof     []byte
	Beta      *big.Int
	Size      *big.Int
	Verifier  common.Address
	LogHead   [32]byte
	Submitter common.Address
	Signature []byte
	Lineage   []Terms
	Data      [][]byte
	Consents  [][]byte
}

// ModelRegistryVerifierEntry is an auto generated low-level Go binding around an user-defined struct.
type ModelRegistryVerifierEntry struct {
	Size     *big.Int
	Verifier common.Address
	KeyHash  [32]byte
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Document         [32]byte
	PolicyRoot       *big.Int
	Facts            [32]byte
	Model            [32]byte
	SessionKey       common.Address
	Approver         common.Address
	Asset            common.Address
	Total            *big.Int
	PerDay           *big.Int
	PerDayUnapproved *big.Int
	Start            *big.Int
	Expiry           *big.Int
	UtcOffset        int32
	Parent           [32]byte
	RuleMask         *big.Int
}

// ModelRegistryMetaData contains all meta data concerning the ModelRegistry contract.
var ModelRegistryMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"isActive\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"models\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"publisher\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"retired\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"weights\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"featurizer\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"verifiers\",\"type\":\"tuple[]\",\"internalType\":\"structModelRegistry.VerifierEntry[]\",\"components\":[{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keyHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"retire\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"verifierAddress\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifierCodeHash\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"ModelPublished\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"publisher\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"version\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"weights\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"featurizer\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"verifiers\",\"type\":\"tuple[]\",\"indexed\":false,\"internalType\":\"structModelRegistry.VerifierEntry[]\",\"components\":[{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keyHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ModelRetired\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyPublished\",\"inputs\":[{\"name\":\"commitment\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BadSizes\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoCode\",\"inputs\":[{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotPublisher\",\"inputs\":[]}]",
	ID:  "ModelRegistry",
	Bin: "0x60808060405234601557610868908161001a8239f35b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c9081631bf642e014610728575080631e0f81bc1461026c5780631f2b6f231461017c5780635c36901c146100f9578063d2fdd381146100ca5763e236f46b1461005d575f80fd5b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c6576004355f525f6020526040805f205460ff82519173ffffffffffffffffffffffffffffffffffffffff8116835260a01c1615156020820152f35b5f80fd5b346100c6576100d836610768565b905f52600160205260405f20905f52602052602060405f2054604051908152f35b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c657600435805f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416151580610162575b6020906040519015158152f35b505f525f602052602060ff60405f205460a01c1615610155565b346100c65760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c657600435805f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416330361024457805f525f60205260405f20740100000000000000000000000000000000000000007fffffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffff8254161790557fc1e1fc7dcb7b78152bbbebcc9bfc4303f755c220596b6514d46edb9ad83d21555f80a2005b7f6cc8883a000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100c65760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100c65760043563ffffffff81168091036100c6576024356044359160643567ffffffffffffffff81116100c657366023820112156100c657806004013567ffffffffffffffff81116100c657602482019160243691606084020101116100c657801561068e576040517f6e6979616d2f6d6f64656c2f310000000000000000000000000000000000000060208201523360408201528360608201528460808201528560a082015260a0815261034e60c08261079c565b5f5b82811061057b57505f60208092604051918183925191829101835e8101838152039060025afa15610570575f5192835f525f60205273ffffffffffffffffffffffffffffffffffffffff60405f205416610544575f84815260208190526040812080547fffffffffffffffffffffffff000000000000000000000000000000000000000016331790555b8281106104945750819086604051966080880192885260208801526040870152608060608701525260a0840191905f905b80821061044857505050817fcc6c7c67f3f817e743728f00f319344f124f24c6783c2ec5beafdfd94837a3428460209533940390a3604051908152f35b9091928335815260208401359073ffffffffffffffffffffffffffffffffffffffff82168092036100c6576060816001936020839401526040870135604082015201940192019061040b565b806104ad60206104a7600194878961080a565b01610847565b3f865f528260205260405f206104c483878961080a565b355f5260205260405f20556104df60206104a783878961080a565b865f52600260205260405f206104f683878961080a565b355f5260205273ffffffffffffffffffffffffffffffffffffffff60405f2091167fffffffffffffffffffffffff0000000000000000000000000000000000000000825416179055016103da565b837fd0aee516000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6040513d5f823e3d90fd5b9061058782848661080a565b803590836106c0575f5b82118015906106b6575b61068e57602081016105ac81610847565b3b1561064457926020809361063d9360406105c8600198610847565b3f918151928584019485528284015201356060820152606081526105ed60808261079c565b6040519584879551918291018587015e840190838201905f8252519283915e01015f8152037fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0810183528261079c565b9101610350565b61066273ffffffffffffffffffffffffffffffffffffffff91610847565b7f674520b6000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f4a160f71000000000000000000000000000000000000000000000000000000005f5260045ffd5b506040821161059b565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff84018481116106fb576106f590868861080a565b35610591565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b346100c65760209061073936610768565b905f526002835260405f20905f52825273ffffffffffffffffffffffffffffffffffffffff60405f2054168152f35b7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc60409101126100c6576004359060243590565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176107dd57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b919081101561081a576060020190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b3573ffffffffffffffffffffffffffffffffffffffff811681036100c6579056",
}

// ModelRegistry is an auto generated Go binding around an Ethereum contract.
type ModelRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ModelRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewModelRegistry creates a new instance of ModelRegistry.
func NewModelRegistry() *ModelRegistry {
	parsed, err := ModelRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ModelRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ModelRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackIsActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c36901c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) PackIsActive(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("isActive", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c36901c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) TryPackIsActive(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("isActive", commitment)
}

// UnpackIsActive is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c36901c.
//
// Solidity: function isActive(bytes32 commitment) view returns(bool)
func (modelRegistry *ModelRegistry) UnpackIsActive(data []byte) (bool, error) {
	out, err := modelRegistry.abi.Unpack("isActive", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackModels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe236f46b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) PackModels(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("models", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackModels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe236f46b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) TryPackModels(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("models", commitment)
}

// ModelsOutput serves as a container for the return parameters of contract
// method Models.
type ModelsOutput struct {
	Publisher common.Address
	Retired   bool
}

// UnpackModels is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe236f46b.
//
// Solidity: function models(bytes32 commitment) view returns(address publisher, bool retired)
func (modelRegistry *ModelRegistry) UnpackModels(data []byte) (ModelsOutput, error) {
	out, err := modelRegistry.abi.Unpack("models", data)
	outstruct := new(ModelsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Publisher = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.Retired = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// PackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0f81bc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) PackPublish(version uint32, weights [32]byte, featurizer [32]byte, verifiers []ModelRegistryVerifierEntry) []byte {
	enc, err := modelRegistry.abi.Pack("publish", version, weights, featurizer, verifiers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0f81bc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) TryPackPublish(version uint32, weights [32]byte, featurizer [32]byte, verifiers []ModelRegistryVerifierEntry) ([]byte, error) {
	return modelRegistry.abi.Pack("publish", version, weights, featurizer, verifiers)
}

// UnpackPublish is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1e0f81bc.
//
// Solidity: function publish(uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers) returns(bytes32 commitment)
func (modelRegistry *ModelRegistry) UnpackPublish(data []byte) ([32]byte, error) {
	out, err := modelRegistry.abi.Unpack("publish", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackRetire is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f2b6f23.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function retire(bytes32 commitment) returns()
func (modelRegistry *ModelRegistry) PackRetire(commitment [32]byte) []byte {
	enc, err := modelRegistry.abi.Pack("retire", commitment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRetire is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f2b6f23.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function retire(bytes32 commitment) returns()
func (modelRegistry *ModelRegistry) TryPackRetire(commitment [32]byte) ([]byte, error) {
	return modelRegistry.abi.Pack("retire", commitment)
}

// PackVerifierAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf642e0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) PackVerifierAddress(commitment [32]byte, size *big.Int) []byte {
	enc, err := modelRegistry.abi.Pack("verifierAddress", commitment, size)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifierAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bf642e0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) TryPackVerifierAddress(commitment [32]byte, size *big.Int) ([]byte, error) {
	return modelRegistry.abi.Pack("verifierAddress", commitment, size)
}

// UnpackVerifierAddress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1bf642e0.
//
// Solidity: function verifierAddress(bytes32 commitment, uint256 size) view returns(address)
func (modelRegistry *ModelRegistry) UnpackVerifierAddress(data []byte) (common.Address, error) {
	out, err := modelRegistry.abi.Unpack("verifierAddress", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackVerifierCodeHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2fdd381.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) PackVerifierCodeHash(commitment [32]byte, size *big.Int) []byte {
	enc, err := modelRegistry.abi.Pack("verifierCodeHash", commitment, size)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifierCodeHash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd2fdd381.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) TryPackVerifierCodeHash(commitment [32]byte, size *big.Int) ([]byte, error) {
	return modelRegistry.abi.Pack("verifierCodeHash", commitment, size)
}

// UnpackVerifierCodeHash is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd2fdd381.
//
// Solidity: function verifierCodeHash(bytes32 commitment, uint256 size) view returns(bytes32)
func (modelRegistry *ModelRegistry) UnpackVerifierCodeHash(data []byte) ([32]byte, error) {
	out, err := modelRegistry.abi.Unpack("verifierCodeHash", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// ModelRegistryModelPublished represents a ModelPublished event raised by the ModelRegistry contract.
type ModelRegistryModelPublished struct {
	Commitment [32]byte
	Publisher  common.Address
	Version    uint32
	Weights    [32]byte
	Featurizer [32]byte
	Verifiers  []ModelRegistryVerifierEntry
	Raw        *types.Log // Blockchain specific contextual infos
}

const ModelRegistryModelPublishedEventName = "ModelPublished"

// ContractEventName returns the user-defined event name.
func (ModelRegistryModelPublished) ContractEventName() string {
	return ModelRegistryModelPublishedEventName
}

// UnpackModelPublishedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModelPublished(bytes32 indexed commitment, address indexed publisher, uint32 version, bytes32 weights, bytes32 featurizer, (uint256,address,bytes32)[] verifiers)
func (modelRegistry *ModelRegistry) UnpackModelPublishedEvent(log *types.Log) (*ModelRegistryModelPublished, error) {
	event := "ModelPublished"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != modelRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ModelRegistryModelPublished)
	if len(log.Data) > 0 {
		if err := modelRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range modelRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ModelRegistryModelRetired represents a ModelRetired event raised by the ModelRegistry contract.
type ModelRegistryModelRetired struct {
	Commitment [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const ModelRegistryModelRetiredEventName = "ModelRetired"

// ContractEventName returns the user-defined event name.
func (ModelRegistryModelRetired) ContractEventName() string {
	return ModelRegistryModelRetiredEventName
}

// UnpackModelRetiredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModelRetired(bytes32 indexed commitment)
func (modelRegistry *ModelRegistry) UnpackModelRetiredEvent(log *types.Log) (*ModelRegistryModelRetired, error) {
	event := "ModelRetired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != modelRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ModelRegistryModelRetired)
	if len(log.Data) > 0 {
		if err := modelRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range modelRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (modelRegistry *ModelRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["AlreadyPublished"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackAlreadyPublishedError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["BadSizes"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackBadSizesError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["NoCode"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackNoCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], modelRegistry.abi.Errors["NotPublisher"].ID.Bytes()[:4]) {
		return modelRegistry.UnpackNotPublisherError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ModelRegistryAlreadyPublished represents a AlreadyPublished error raised by the ModelRegistry contract.
type ModelRegistryAlreadyPublished struct {
	Commitment [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyPublished(bytes32 commitment)
func ModelRegistryAlreadyPublishedErrorID() common.Hash {
	return common.HexToHash("0xd0aee51620d79c28c115990acd3da4b0a78507f71e79228ca2a81d53f4759cbf")
}

// UnpackAlreadyPublishedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyPublished(bytes32 commitment)
func (modelRegistry *ModelRegistry) UnpackAlreadyPublishedError(raw []byte) (*ModelRegistryAlreadyPublished, error) {
	out := new(ModelRegistryAlreadyPublished)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "AlreadyPublished", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryBadSizes represents a BadSizes error raised by the ModelRegistry contract.
type ModelRegistryBadSizes struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSizes()
func ModelRegistryBadSizesErrorID() common.Hash {
	return common.HexToHash("0x4a160f7195ee3b53beb8bbaaabd02737ab67d7f99ee7bf3fe0ab78d6bad98a1d")
}

// UnpackBadSizesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSizes()
func (modelRegistry *ModelRegistry) UnpackBadSizesError(raw []byte) (*ModelRegistryBadSizes, error) {
	out := new(ModelRegistryBadSizes)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "BadSizes", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryNoCode represents a NoCode error raised by the ModelRegistry contract.
type ModelRegistryNoCode struct {
	Verifier common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoCode(address verifier)
func ModelRegistryNoCodeErrorID() common.Hash {
	return common.HexToHash("0x674520b6bb5a7851149439c2748026005a69a70a0b4e6c410abbfac42015a2a9")
}

// UnpackNoCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoCode(address verifier)
func (modelRegistry *ModelRegistry) UnpackNoCodeError(raw []byte) (*ModelRegistryNoCode, error) {
	out := new(ModelRegistryNoCode)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "NoCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ModelRegistryNotPublisher represents a NotPublisher error raised by the ModelRegistry contract.
type ModelRegistryNotPublisher struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotPublisher()
func ModelRegistryNotPublisherErrorID() common.Hash {
	return common.HexToHash("0x6cc8883ab475c43559283543618b3853c17caef01cd6b37027cde787f60ba6e6")
}

// UnpackNotPublisherError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotPublisher()
func (modelRegistry *ModelRegistry) UnpackNotPublisherError(raw []byte) (*ModelRegistryNotPublisher, error) {
	out := new(ModelRegistryNotPublisher)
	if err := modelRegistry.abi.UnpackIntoInterface(out, "NotPublisher", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCMetaData contains all meta data concerning the TestUSDC contract.
var TestUSDCMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"name\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"symbol\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totalSupply\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ERC20InsufficientAllowance\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"allowance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidApprover\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSpender\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "TestUSDC",
	Bin: "0x60806040523461032957604080519081016001600160401b03811182821017610231576040908152600982526854657374205553444360b81b602083015280519081016001600160401b038111828210176102315760405260048152635553444360e01b602082015281516001600160401b03811161023157600354600181811c9116801561031f575b602082101461021357601f81116102b1575b50602092601f821160011461025057928192935f92610245575b50508160011b915f199060031b1c1916176003555b80516001600160401b03811161023157600454600181811c91168015610227575b602082101461021357601f81116101a5575b50602091601f8211600114610145579181925f9261013a575b50508160011b915f199060031b1c1916176004555b604051610846908161032e8239f35b015190505f80610116565b601f1982169260045f52805f20915f5b85811061018d57508360019510610175575b505050811b0160045561012b565b01515f1960f88460031b161c191690555f8080610167565b91926020600181928685015181550194019201610155565b818111156100fd5760045f52601f820160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b6020841061020b575b81601f9101920160051c03905f5b8281106101fe5750506100fd565b5f828201556001016101f0565b5f91506101e2565b634e487b7160e01b5f52602260045260245ffd5b90607f16906100eb565b634e487b7160e01b5f52604160045260245ffd5b015190505f806100b5565b601f1982169360035f52805f20915f5b8681106102995750836001959610610281575b505050811b016003556100ca565b01515f1960f88460031b161c191690555f8080610273565b91926020600181928685015181550194019201610260565b8181111561009b5760035f52601f820160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b60208410610317575b81601f9101920160051c03905f5b82811061030a57505061009b565b5f828201556001016102fc565b5f91506102ee565b90607f1690610089565b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c90816306fdde031461060957508063095ea7b31461057a57806318160ddd1461055d57806323b872dd146103e7578063313ce567146103cc57806340c10f19146102eb57806370a08231146102a757806395d89b411461012c578063a9059cbb146100fb5763dd62ed3e14610089575f80fd5b346100f75760406003193601126100f7576100a261070a565b73ffffffffffffffffffffffffffffffffffffffff6100bf61072d565b91165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f52602052602060405f2054604051908152f35b5f80fd5b346100f75760406003193601126100f75761012161011761070a565b6024359033610750565b602060405160018152f35b346100f7575f6003193601126100f7576040515f600454908160011c6001831692831561029d575b60208210841461027057818552849390811561022e57506001146101d2575b5003601f01601f191681019067ffffffffffffffff8211818310176101a5576101a1829182604052826106e0565b0390f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60045f90815291507f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b5b8183106102125750508101602001601f19610173565b60209193508060019154838588010152019101909183926101fc565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208581019190915291151560051b84019091019150601f199050610173565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b90607f1690610154565b346100f75760206003193601126100f75773ffffffffffffffffffffffffffffffffffffffff6102d561070a565b165f525f602052602060405f2054604051908152f35b346100f75760406003193601126100f75761030461070a565b73ffffffffffffffffffffffffffffffffffffffff1660243581156103a057600254908082018092116103735760207fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef915f9360025584845283825260408420818154019055604051908152a3005b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7fec442f05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b346100f7575f6003193601126100f757602060405160068152f35b346100f75760606003193601126100f75761040061070a565b61040861072d565b6044359073ffffffffffffffffffffffffffffffffffffffff831692835f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f20547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8110610484575b506101219350610750565b8381106105295784156104fd5733156104d157610121945f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f526020528360405f209103905584610479565b7f94280d62000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b7fe602df05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b83907ffb8f41b2000000000000000000000000000000000000000000000000000000005f523360045260245260445260645ffd5b346100f7575f6003193601126100f7576020600254604051908152f35b346100f75760406003193601126100f75761059361070a565b6024359033156104fd5773ffffffffffffffffffffffffffffffffffffffff169081156104d157335f52600160205260405f20825f526020528060405f20556040519081527f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92560203392a3602060405160018152f35b346100f7575f6003193601126100f7575f600354908160011c600183169283156106d6575b60208210841461027057818552849390811561022e575060011461067a575003601f01601f191681019067ffffffffffffffff8211818310176101a5576101a1829182604052826106e0565b60035f90815291507fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b5b8183106106ba5750508101602001601f19610173565b60209193508060019154838588010152019101909183926106a4565b90607f169061062e565b601f19601f602060409481855280519182918282880152018686015e5f8582860101520116010190565b6004359073ffffffffffffffffffffffffffffffffffffffff821682036100f757565b6024359073ffffffffffffffffffffffffffffffffffffffff821682036100f757565b73ffffffffffffffffffffffffffffffffffffffff1690811561081a5773ffffffffffffffffffffffffffffffffffffffff169182156103a057815f525f60205260405f20548181106107e857817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b827fe450d38c000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b7f96c6fd1e000000000000000000000000000000000000000000000000000000005f525f60045260245ffd",
}

// TestUSDC is an auto generated Go binding around an Ethereum contract.
type TestUSDC struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TestUSDC) GetABI() abi.ABI {
	return c.abi
}

// NewTestUSDC creates a new instance of TestUSDC.
func NewTestUSDC() *TestUSDC {
	parsed, err := TestUSDCMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TestUSDC{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TestUSDC) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := testUSDC.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackApprove(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) PackBalanceOf(account common.Address) []byte {
	enc, err := testUSDC.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) PackDecimals() []byte {
	enc, err := testUSDC.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) TryPackDecimals() ([]byte, error) {
	return testUSDC.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) UnpackDecimals(data []byte) (uint8, error) {
	out, err := testUSDC.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("mint", to, amount)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) PackName() []byte {
	enc, err := testUSDC.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) TryPackName() ([]byte, error) {
	return testUSDC.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) UnpackName(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) PackSymbol() []byte {
	enc, err := testUSDC.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) TryPackSymbol() ([]byte, error) {
	return testUSDC.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) UnpackSymbol(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) PackTotalSupply() []byte {
	enc, err := testUSDC.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) TryPackTotalSupply() ([]byte, error) {
	return testUSDC.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransfer(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// TestUSDCApproval represents a Approval event raised by the TestUSDC contract.
type TestUSDCApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestUSDCApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (TestUSDCApproval) ContractEventName() string {
	return TestUSDCApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (testUSDC *TestUSDC) UnpackApprovalEvent(log *types.Log) (*TestUSDCApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCApproval)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCTransfer represents a Transfer event raised by the TestUSDC contract.
type TestUSDCTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const TestUSDCTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (TestUSDCTransfer) ContractEventName() string {
	return TestUSDCTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (testUSDC *TestUSDC) UnpackTransferEvent(log *types.Log) (*TestUSDCTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCTransfer)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (testUSDC *TestUSDC) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSpenderError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TestUSDCERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func TestUSDCERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientAllowanceError(raw []byte) (*TestUSDCERC20InsufficientAllowance, error) {
	out := new(TestUSDCERC20InsufficientAllowance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func TestUSDCERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientBalanceError(raw []byte) (*TestUSDCERC20InsufficientBalance, error) {
	out := new(TestUSDCERC20InsufficientBalance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidApprover represents a ERC20InvalidApprover error raised by the TestUSDC contract.
type TestUSDCERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func TestUSDCERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (testUSDC *TestUSDC) UnpackERC20InvalidApproverError(raw []byte) (*TestUSDCERC20InvalidApprover, error) {
	out := new(TestUSDCERC20InvalidApprover)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the TestUSDC contract.
type TestUSDCERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func TestUSDCERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (testUSDC *TestUSDC) UnpackERC20InvalidReceiverError(raw []byte) (*TestUSDCERC20InvalidReceiver, error) {
	out := new(TestUSDCERC20InvalidReceiver)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSender represents a ERC20InvalidSender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func TestUSDCERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSenderError(raw []byte) (*TestUSDCERC20InvalidSender, error) {
	out := new(TestUSDCERC20InvalidSender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSpender represents a ERC20InvalidSpender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func TestUSDCERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSpenderError(raw []byte) (*TestUSDCERC20InvalidSpender, error) {
	out := new(TestUSDCERC20InvalidSpender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMetaData contains all meta data concerning the Vault contract.
var VaultMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"initialOwner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"registry\",\"type\":\"address\",\"internalType\":\"contractModelRegistry\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BIRTH_BLOCK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"REGISTRY\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractModelRegistry\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"acceptOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"actionCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"callAsExecutor\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"consented\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"executorOf\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"giveConsent\",\"inputs\":[{\"name\":\"action\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"guardian\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isValidConsent\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nextNonce\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"lane\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pause\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"paused\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pendingOwner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"perform\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"depth\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"internalType\":\"Details\"}]},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"performPayment\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"replace\",\"inputs\":[{\"name\":\"old\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sessions\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"spent\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"mainSequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"spentToday\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"unapprovedToday\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setGuardian\",\"inputs\":[{\"name\":\"newGuardian\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actions\",\"type\":\"tuple[]\",\"internalType\":\"structAction[]\",\"components\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"internalType\":\"Details\"}]},{\"name\":\"evidence\",\"type\":\"tuple\",\"internalType\":\"structEvidence\",\"components\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"beta\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"logHead\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"submitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"lineage\",\"type\":\"tuple[]\",\"internalType\":\"structTerms[]\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"data\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"},{\"name\":\"consents\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"version\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"ActionConsent\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionData\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"data\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionReverted\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ActionSettled\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"target\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"model\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"rule\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumOutcome\"},{\"name\":\"ref\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"payload\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"details\",\"type\":\"uint160\",\"indexed\":false,\"internalType\":\"Details\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BatchSettled\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"logHead\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"submitter\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"proof\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ConsentGiven\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"GuardianChanged\",\"inputs\":[{\"name\":\"guardian\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferStarted\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Paused\",\"inputs\":[{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Resumed\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SessionOpened\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"replaces\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structTerms\",\"components\":[{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policyRoot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"facts\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"sessionKey\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"total\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDay\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"perDayUnapproved\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"utcOffset\",\"type\":\"int32\",\"internalType\":\"int32\"},{\"name\":\"parent\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruleMask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SessionRevoked\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Triggered\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"actionHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Withdrawn\",\"inputs\":[{\"name\":\"asset\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyOpened\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BadTimes\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ConsentMissing\",\"inputs\":[{\"name\":\"actionHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"DelegationTooDeep\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignature\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureS\",\"inputs\":[{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"FailedCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"FailedDeployment\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ForbiddenTarget\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBalance\",\"inputs\":[{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidProof\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MalformedCalldata\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MalformedTrigger\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ModelNotActive\",\"inputs\":[{\"name\":\"model\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotAllowed\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotEnoughGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotOwnerOrGuardian\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotReplaceable\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"OnlyDuringSettlement\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PayloadOutsideField\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"RuleNotDelegated\",\"inputs\":[{\"name\":\"rule\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SessionNotCurrent\",\"inputs\":[{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SessionNotOpen\",\"inputs\":[{\"name\":\"intentHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TooMuchGasSigned\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UnexpectedDebit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"balanceBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"balanceAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownKind\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownLane\",\"inputs\":[{\"name\":\"lane\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"VaultNeedsAnOwner\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"VaultPaused\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WiderThanParent\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongActionCount\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"size\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongActionHash\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongAttachments\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongModel\",\"inputs\":[{\"name\":\"expected\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"given\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"WrongNonce\",\"inputs\":[{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"given\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongSessionKey\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongSubmitter\",\"inputs\":[{\"name\":\"expected\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongTerms\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongVerifier\",\"inputs\":[{\"name\":\"verifier\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "Vault",
	Bin: "0x6101c08060405234610297576040816163608038038091610020828561029b565b8339810103126102975780516001600160a01b03811691908290036102975760200151906001600160a01b03821682036102975760405161006260408261029b565b600581526020810190644e6979616d60d81b82526040519361008560408661029b565b600185526020850193603160f81b8552801561028457600180546001600160a01b03199081169091555f80549182168317815560405192916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3610a158181016001600160401b0381118382101761027057829161594b833903905ff08015610265576001600160a01b03166080524360c0526003805460ff60481b1916690100000000000000000017905560a052610149816102be565b61018052610156846102be565b6101a052519020918261014052519020806101605246610100526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526101c160c08261029b565b51902060e0523061012052604051615621908161032a8239608051818181612fbe01528181613021015281816137be015261451a015260a051818181610b6c015281816121100152818161325c015261352b015260c05181613441015260e0518161535a015261010051816154170152610120518161532b015261014051816153a9015261016051816153cf01526101805181612a1d01526101a05181612a470152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b601f909101601f19168101906001600160401b0382119082101761027057604052565b601f8151116102e95760208151910151602082106102da571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe608060405260033611610019575b3615610017575f80fd5b005b5f5f3560e01c806303b6e336146135b7578063046f7da21461354f57806306433b1b1461350b57806317b279d1146134b657806329da57381461348e578063452a932014613464578063476c5866146134295780634aef40701461336e5780634e5722601461310957806352d1a336146130df57806354fd4d50146130bb5780635c975abb146130955780635fe523d414612fee5780636090efec14612e455780636d3463a614612dec578063715018a614612db3578063725d0b8e14612d6c57806379ba509714612c9c5780637dbd283214612be45780638456cb5914612b1b57806384b0196e14612a035780638a0dac4a1461295d5780638da5cb5b14612937578063a67eab6c14611f7b578063b75c7dc614611f4e578063c519e6e614611e53578063c62e4d16146102b6578063d9caed121461021e578063e30c3978146101f75763f2fde38b1461016e575061000d565b346101f45760206003193601126101f4576001600160a01b0361018f613c02565b6101976143a3565b16807fffffffffffffffffffffffff000000000000000000000000000000000000000060015416176001556001600160a01b038254167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227008380a380f35b80fd5b50346101f457806003193601126101f45760206001600160a01b0360015416604051908152f35b50346101f45761029061023036613c42565b916102396143a3565b6102416144a4565b61024b8183614638565b6040518381526001600160a01b038316907fd1c19fbcd4551a5edfb66d43d2e337c04837afda3482b42bdf569a8fccdae5fb60206001600160a01b03851692a3614b85565b807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b50346101f45760a06003193601126101f45760643567ffffffffffffffff8111611e4f5736602382011215611e4f5767ffffffffffffffff816004013511611e4f5736602460c083600401350283010111611e4f5767ffffffffffffffff60843511611e4f576084353603610140600319820112611dd7576103366144a4565b60ff60035460401c16611e27578160040135158015611e14575b611ddb577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdd60e460843501359101811215611dd75767ffffffffffffffff60048260843501013511611dd757608435810160048101356101e0023603602490910113611dd7576004356040519160c0830183811067ffffffffffffffff821117611dc3576040528483526103e26140e7565b6020840152606060408401528460608401528460808401528460a084015260048160843501013515611d9b5761041f600482608435010135614008565b61042c6040519182613dca565b608435820160040135808252601f199061044590614008565b01865b818110611d8457505060408401526044356060840152600435835284915b6004826084350101358310156106df5760046101e0840283608435010101906101e0601f1983360301126106db57604051916104a183613d7c565b602081013583526040810135602084015260608101356040840152608081013560608401526104d260a08201613c2e565b60808401526104e360c08201613c2e565b60a08401526104f460e08201613c2e565b60c08401526105066101008201613ded565b60e08401526105186101208201613ded565b61010084015261052b6101408201613ded565b61012084015261053e6101608201613e08565b6101408401526105516101808201613e08565b6101608401526101a0810135908160030b82036106d7576101e0916101808501526101c08101356101a085015201356101c0830152806105913084614723565b036106af5780875260026020526040872060ff815460b01c16600381101561069b5760010361066f5764ffffffffff61014084015116804210801561065a575b61061d575091610607856105f1836101a095600197841561061257614993565b60408901519061060183836140d3565b526140d3565b500151920191610466565b8260208d0152614993565b8860449164ffffffffff61016087015116907f0169b5b7000000000000000000000000000000000000000000000000000000008352600452602452fd5b5064ffffffffff6101608501511642116105d1565b602488837f8ddf8331000000000000000000000000000000000000000000000000000000008252600452fd5b602489634e487b7160e01b81526021600452fd5b6004877f73d1194c000000000000000000000000000000000000000000000000000000008152fd5b8880fd5b8680fd5b83858792611d5c576060602083015101518060243503611d2a575060443560401c61070c81600435613f86565b8060443503611cfa575080611c925750600435835260026020526040832080547fffffffffffffffffffff0000000000000000ffffffffffffffffffffffffffff75ffffffffffffffff000000000000000000000000000061078967ffffffffffffffff86600401351667ffffffffffffffff8560701c1661403c565b60701b1691161790555b815160606020840151015160608401517f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff846004013516846004013503611c7e579085916107e7856004013560011b614008565b916107f56040519384613dca565b600486013560011b808452601f199061080d90614008565b01366020850137835b86600401358110611bb75750604051947f6e6979616d2f73746174656d656e742f3100000000000000000000000000000060208701526040860152606085015260808401526044608435013560a0840152836004013560c084015260848035013560e084015261010083016020825191920190835b818110611b9e57505050826108ac602094859303601f198101835282613dca565b604051918183925191829101835e8101838152039060025afa15611b935782516001600160a01b03608060208501510151166001600160a01b036108f460a460843501613cb8565b1680151580611b89575b611b5e5761098461097b6109616001600160a01b039360405160208101917f7a460ca969958dc18b53d5bde6eb8c253d297a923ee6f4cba1f8cb69f0ab7e888352886040830152606082015260608152610959608082613dca565b519020614d62565b61097560c460843501608435600401614072565b91614c4d565b909291926154c7565b16908103611b3357506040519081606081011067ffffffffffffffff606084011117611b1f577f1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff90606083016040521681526020810160246084350135815284604083015283516020850151907f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f000000160608701519385519051900890604051938461012081011067ffffffffffffffff61012087011117611b0b5761012085016040528885528860208601528860408601528860608601528860808601528860a08601528860c08601528860e086015288610100860152602084015160a0860152602085015283527f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000018080838181800909800980096080840152806060840152604083015285865b856004013582106114295750505060c0810151610af361010460843501608435600401614ae9565b91905014801590611404575b6113dc5762c65d40610100820151116113b45760a001516040820152606060208401510151604051907fd2fdd38100000000000000000000000000000000000000000000000000000000825260048201526044608435013560248201526020816044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9081156113a9578591611373575b50801590811561135a575b50611318576001600160a01b03610bc2606460843501613cb8565b16610bd260046084350180614072565b9290823b156106db57928691610c1b6040519586937ff219ed6f000000000000000000000000000000000000000000000000000000008552608060048601526084850191613d1c565b9083602484015b600382106112fc57505050928180849503915afa91826112e3575b5050610c6b576004837f09bde339000000000000000000000000000000000000000000000000000000008152fd5b91906003547fffffffffffffffffffffffffffffffffffffffffffffffff000000000000000067ffffffffffffffff610cac8187600401351682851661403c565b16911617600355610d5b7f23fb18493b348280d8fd551b2f8e1439f28784d529d99ac0384f43a33d69bd846001600160a01b03610ced60a460843501613cb8565b610cfc60046084350180614072565b9490610d49610d1560c460843501608435600401614072565b929097604051968796604460843501358852608480350135602089015216604087015260a0606087015260a0860191613d1c565b90838203608085015260043596613d1c565b0390a281925b80600401358410610e7e5750815b6040820151908151811015610e5757610d8a816001936140d3565b515184526002602052610e5160408520610da88360408701516140d3565b5190602082015181547fffffffffffffffffffffffffffffffffffff0000000000000000000000000000166dffffffffffffffffffffffffffff9182161782556040830151606084015160e09485015160709190911b7bffffffffffffffffffffffffffff0000000000000000000000000000169190921617921b7fffffffff000000000000000000000000000000000000000000000000000000001691909117600190910155565b01610d6f565b83807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b610e90848260040135602484016140c3565b93610e9d60a08601613cb8565b9464ffffffffff8660581c1642115f146112dc576001955b8686908792600160ff821603611259575b60081c60ff16610ff3575b6006811015610fdf57600103610fca575b5050835195610ef360208301613cb8565b9660606020870151015191606087015190600182016060890152610f1960408601613cea565b6dffffffffffffffffffffffffffff61ffff610f3760a08901613cb8565b60901c1691610f4860a08901613cb8565b9460405197885260208801521660408601526060850152600681101561069b576001600160a01b0360019798999a817f80fcb52af147071a716f1aeae03760e2b733dc26c264b31ef3931ee3486d1d2d94610100946080890152606089013560a0890152608089013560c08901521660e087015216943593a401929190610d61565b82610fd793985086614da3565b948680610ee2565b602488634e487b7160e01b81526021600452fd5b61102461100b61012460843501608435600401614ae9565b60a08a01519161101a83614b3d565b60a08c0152614b6a565b604051602081527f4cbcc2d9e57ad3d180afd99f4cb0c90810c19d632496bd01dfd7bf2a7fc38f248735918061105e602082018688613d1c565b0390a26006831015611245576001830361107a575b5050610ed1565b61113e9160208a01516111386001600160a01b0360c08160a085015116930151168d60ff6110aa60a08d01613cb8565b16600181036111775750508960406110c481519182613dca565b600381527f706179000000000000000000000000000000000000000000000000000000000060208201525b6110fb60208301613cb8565b9261110860408401613cea565b936dffffffffffffffffffffffffffff64ffffffffff61112a60a08701613cb8565b60581c169435951692614a73565b90613d3c565b1561114a578980611073565b602488857fdd2b631f00000000000000000000000000000000000000000000000000000000825235600452fd5b600281036111bf57505089604061119081519182613dca565b600481527f63616c6c0000000000000000000000000000000000000000000000000000000060208201526110ef565b600314159050611207578960406111d881519182613dca565b600781527f747269676765720000000000000000000000000000000000000000000000000060208201526110ef565b89604061121681519182613dca565b600881527f64656c656761746500000000000000000000000000000000000000000000000060208201526110ef565b60248a634e487b7160e01b81526021600452fd5b925060ff915061129061127761010460843501608435600401614ae9565b60808a01519161128683614b3d565b60808c0152614b6a565b92909384937f409845c2809b3ace0f9d91c9269ab58c15ced30126e0fc87b972ff29b3dea7606112d28297604051918291602083528b35956020840191613d1c565b0390a29050610ec6565b8495610eb5565b816112ed91613dca565b6112f8578385610c3d565b8380fd5b825181528a955087945060209283019260019092019101610c22565b6024846001600160a01b03611331606460843501613cb8565b7f3202194900000000000000000000000000000000000000000000000000000000835216600452fd5b905061136a606460843501613cb8565b3f141585610ba7565b90506020813d6020116113a1575b8161138e60209383613dca565b8101031261139d575185610b9c565b8480fd5b3d9150611381565b6040513d87823e3d90fd5b6004857ff884026c000000000000000000000000000000000000000000000000000000008152fd5b6004857f070f3303000000000000000000000000000000000000000000000000000000008152fd5b5060e081015161141f61012460843501608435600401614ae9565b9190501415610aff565b61143b828760040135602489016140c3565b61144760a08201613cb8565b60ff811660018110908115611b00575b50611ad45760ff8160081c1660ff8260801c1660018114159081611ab9575b50611a8d576101a0860151151580611a74575b611a415764ffffffffff8260581c1664ffffffffff8360301c16428111928315611a1f575b5050506119f35763ffffffff627a12009160101c16116119cb57600160ff6114d860a08401613cb8565b160361199357889089905b61018086015160030b917f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001608083013510156119675787518c8760208b015101916fffffffffffffffffffffffffffffffff61154160a08701613cb8565b169261154f60208701613cb8565b9361155c60408801613cea565b948661191d576020956001600160a01b036dffffffffffffffffffffffffffff927fe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855945b604051968a8801987f6e6979616d2f616374696f6e2f310000000000000000000000000000000000008a526040890152606088015260808701521660a08501521660c0830152606087013560e08301526080870135610100830152610120820152610120815261161261014082613dca565b604051918291518091835e8101838152039060025afa15611912578b518235036118e657908b9160ff61164760a08401613cb8565b60081c166118d6575b63ffffffff61166160a08401613cb8565b60101c166101008a0151016101008a0152604089015193839160ff61168860a08601613cb8565b1660201b96600260ff61169d60a08801613cb8565b161461180e575b5050927f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001856080858380809b8186818a60019f9d829f6007849f62015180600391878087818c6001600160a01b036117446020848f819f869f62093a80889164ffffffffff61171660a0889601613cb8565b60301c1601019c6dffffffffffffffffffffffffffff61173860408d01613cea565b16935009089501613cb8565b169209088187603c8686060492090896500401069209080908818563ffffffff61177060a08701613cb8565b871c169209089450013592090809089060a0850151916060860151916117fa577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000019291839109900860a084015260016060840151917f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f000000160808601518a940960608601520190610acb565b60248a634e487b7160e01b81526012600452fd5b91929395969094506004601f8616036118ae5790849392918f96956004116106db57813560e01c179360049190825b61184c575096959493966116a4565b9091937f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff91818b6118a1858a018789615572565b920908940191908261183d565b60048f7f59170bf0000000000000000000000000000000000000000000000000000000008152fd5b60e0890180516001019052611650565b60248c877f4dc400a8000000000000000000000000000000000000000000000000000000008252600452fd5b6040513d8d823e3d90fd5b602085604051898d8237808a8101838152039060025afa1561195c576020956001600160a01b036dffffffffffffffffffffffffffff928751946115a0565b6040513d86823e3d90fd5b60248c877ffa68979d000000000000000000000000000000000000000000000000000000008252600452fd5b6119c46119ab61010460843501608435600401614ae9565b60c0880151916119ba83614b3d565b60c08a0152614b6a565b90916114e3565b6004897ff884026c000000000000000000000000000000000000000000000000000000008152fd5b60248a857fef1c602f000000000000000000000000000000000000000000000000000000008252600452fd5b9192509015611a385762093a80915b03118b80806114ae565b61038491611a2e565b60248b61ffff8460901c167f962d9441000000000000000000000000000000000000000000000000000000008252600452fd5b5060016101c087015161ffff8460901c161c1615611489565b60248b867f11fbe712000000000000000000000000000000000000000000000000000000008252600452fd5b600291501480611acb575b158c611476565b50801515611ac4565b60248a857f6e05294e000000000000000000000000000000000000000000000000000000008252600452fd5b60049150118b611457565b602489634e487b7160e01b81526041600452fd5b602485634e487b7160e01b81526041600452fd5b7f9cd44ad4000000000000000000000000000000000000000000000000000000008552600452602484fd5b7f50ed38b2000000000000000000000000000000000000000000000000000000008652600452602485fd5b50338114156108fe565b6040513d84823e3d90fd5b825184528894506020938401939092019160010161088b565b9091929350611bce818760040135602489016140c3565b357f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff82168203611c6a57611c058260011b866140d3565b5263ffffffff611c2860a0611c22848a6004013560248c016140c3565b01613cb8565b60801c16600182811b01808360011b11611c565790611c4a60019392876140d3565b52019087939291610816565b60248a634e487b7160e01b81526011600452fd5b602489634e487b7160e01b81526011600452fd5b602486634e487b7160e01b81526011600452fd5b611ca9906004358552600760205260408520613f55565b81549060031b9063ffffffff84600401351663ffffffff82841c160163ffffffff8111611ce65763ffffffff809116831b921b1916179055610793565b602487634e487b7160e01b81526011600452fd5b7fa3c996d30000000000000000000000000000000000000000000000000000000085526004526044803560245284fd5b836044917f5e18269c000000000000000000000000000000000000000000000000000000008252600452602435602452fd5b6004837f73d1194c000000000000000000000000000000000000000000000000000000008152fd5b602090611d8f614957565b82828601015201610448565b6004857f73d1194c000000000000000000000000000000000000000000000000000000008152fd5b602486634e487b7160e01b81526041600452fd5b8280fd5b604483837f05335d9600000000000000000000000000000000000000000000000000000000825260040135600452816084350135602452fd5b5060446084350135826004013511610350565b6004837fda9f8b34000000000000000000000000000000000000000000000000000000008152fd5b5080fd5b50346101f45760c06003193601126101f45760043567ffffffffffffffff8111611e4f57611e85903690600401613bd4565b90611e8e613c18565b604435916001600160a01b038316830361139d5784611eac85614020565b91611eba6040519384613dca565b8583523686820111611e4f5785611ee796602092838601378301015260a435926084359260643592614a73565b3382526006602052604082208183526020526040822060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00825416179055337fb4970573263f3491fdcbd95b3bf60a331cdcc49674dd2f65221bedb0359175528380a380f35b50346101f45760206003193601126101f457611f686143a3565b611f706144a4565b61029060043561489a565b50346101f45760031936016103c08112611e4f576101e0136101f4576101e07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1c3601126101f457611fca6143a3565b611fd26144a4565b61038435806128d95761020435917f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f000000183101561287b57610264356001600160a01b03811690818103611dd757811561281d5761028435916001600160a01b03831680840361139d57146127bf576102a435946001600160a01b0386169182871415968761259157831515806127b3575b61275557610344359064ffffffffff8216908183141591826106d757428110908115612735575b506126d75761036435998a60030b97888c141595866126d3577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff3b208a1280156126c5575b61266757610244356040517f5c36901c0000000000000000000000000000000000000000000000000000000081528160048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561265c578d9161261d575b50156125f2576121583061215336613e1a565b614723565b996101a43515908115916125c5575b50612599576121758a61489a565b604051986121828a613d7c565b6101e4358a5260208a01526102243560408a01526060890152608088015260a08701526125955760c08501526102c4356dffffffffffffffffffffffffffff811681036125955760e08501526102e4356dffffffffffffffffffffffffffff8116810361259557610100850152610304356dffffffffffffffffffffffffffff81168103612595576101208501526103243564ffffffffff8116810361259557610140850152612591576101608301526112f8576101808101948686526101a082019081526103a4356101c083015261225b3083614723565b958686526002602052604086209060ff825460b01c166003811015610fdf5761256557846020999562015180958a7f84035bdc95c72014b377d6f739f1031e5b601cf9fac2c78782473e49eb5109a16101e062093a809861235e61253b9d99600163ffffffff8e8e61247e9d7601000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff8754161786555160030b42010104169101907bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b519361246260405180926101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565ba480885260028a52604088209061247836613e1a565b91614993565b93504201010460e08201528383526002855260408320602082015181547fffffffffffffffffffffffffffffffffffff0000000000000000000000000000166dffffffffffffffffffffffffffff9182161782556040830151606084015160e09485015160709190911b7bffffffffffffffffffffffffffff0000000000000000000000000000169190921617921b7fffffffff000000000000000000000000000000000000000000000000000000001691909117600190910155565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d604051908152f35b602487897fde5d1a9f000000000000000000000000000000000000000000000000000000008252600452fd5b8580fd5b8780fd5b60248c8b7f6d13f7c5000000000000000000000000000000000000000000000000000000008252600452fd5b905060c4356001600160a01b038116908181036125ee5750856125ea5714155f612167565b8d80fd5b8e80fd5b7f5271c8a7000000000000000000000000000000000000000000000000000000008c5260045260248bfd5b90506020813d602011612654575b8161263860209383613dca565b8101031261265057518015158103612650575f612140565b8c80fd5b3d915061262b565b6040513d8f823e3d90fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600960248201527f7574634f666673657400000000000000000000000000000000000000000000006044820152fd5b505f965061c4e08a136120cc565b8a80fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f65787069727900000000000000000000000000000000000000000000000000006044820152fd5b5f93506103243564ffffffffff811692508281036126d35750105f612089565b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600560248201527f61737365740000000000000000000000000000000000000000000000000000006044820152fd5b505f9750803b15612062565b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600860248201527f617070726f7665720000000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600a60248201527f73657373696f6e4b6579000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600a60248201527f706f6c696379526f6f74000000000000000000000000000000000000000000006044820152fd5b60646040517f73758b9a00000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f706172656e7400000000000000000000000000000000000000000000000000006044820152fd5b50346101f457806003193601126101f4576001600160a01b036020915416604051908152f35b50346101f45760206003193601126101f4577f01c6520cf747e4632b43b535b91afe3950ccabc4ab29bbd89e3c1f6b0ba05655602061299a613c02565b6129a26143a3565b6003547fffff0000000000000000000000000000000000000000ffffffffffffffffffff7dffffffffffffffffffffffffffffffffffffffff000000000000000000008360501b169116176003556001600160a01b0360405191168152a180f35b50346101f457806003193601126101f457612abf90612a417f0000000000000000000000000000000000000000000000000000000000000000614d0b565b90612a6b7f0000000000000000000000000000000000000000000000000000000000000000614d0b565b906020612acd60405193612a7f8386613dca565b8385525f3681376040519687967f0f00000000000000000000000000000000000000000000000000000000000000885260e08589015260e0880190613c7c565b908682036040880152613c7c565b904660608601523060808601528260a086015284820360c08601528080855193848152019401925b828110612b0457505050500390f35b835185528695509381019392810192600101612af5565b50346101f457806003193601126101f4576001600160a01b0381541633141580612bcc575b612ba457680100000000000000007fffffffffffffffffffffffffffffffffffffffffffffff00ffffffffffffffff60035416176003557f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a2586020604051338152a180f35b807f2c49223e0000000000000000000000000000000000000000000000000000000060049252fd5b506001600160a01b0360035460501c16331415612b40565b50346101f45760206003193601126101f4576004358152600260205260408120805490600160ff8360b01c169101549067ffffffffffffffff604051936dffffffffffffffffffffffffffff8116855260701c1660208401526003811015612c885760c0935060408301526dffffffffffffffffffffffffffff811660608301526dffffffffffffffffffffffffffff8160701c16608083015260e01c60a0820152f35b602484634e487b7160e01b81526021600452fd5b50346101f457806003193601126101f457600154336001600160a01b03821603612d40577fffffffffffffffffffffffff0000000000000000000000000000000000000000166001558054337fffffffffffffffffffffffff000000000000000000000000000000000000000082161782556001600160a01b033391167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08380a380f35b6024827f118cdaa700000000000000000000000000000000000000000000000000000000815233600452fd5b50346101f45760406003193601126101f45760ff60406020926001600160a01b03612d95613c02565b16815260068452818120602435825284522054166040519015158152f35b50346101f457806003193601126101f457807fb78eed470000000000000000000000000000000000000000000000000000000060049252fd5b50346101f457612dfb36613c42565b90929192303303612e1d5783612e15612e1a949583614638565b6146a3565b80f35b6004837f1a4a635d000000000000000000000000000000000000000000000000000000008152fd5b50346101f45760606003193601126101f45760043590612e63613c18565b9160443567ffffffffffffffff8111611dd757612e84903690600401613bd4565b91612e8d6143a3565b612e956144a4565b612e9f8486614638565b612ea881614518565b6001600160a01b0316803f863f148015612fb3575b612f7e578495813b1561259157856001600160a01b0393612f348296604051988997889687957fd9f43e05000000000000000000000000000000000000000000000000000000008752600487015286602487015286604487015216606485015284608485015260c060a485015260c4840191613d1c565b03925af18015611b9357612f69575b507f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b81612f7391613dca565b6101f457805f612f43565b6024856001600160a01b03887fd961aafe00000000000000000000000000000000000000000000000000000000835216600452fd5b506001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166001600160a01b03871614612ebd565b50346101f45760206003193601126101f4576040513060388201526f5af43d82803e903d91602b57fd5bf3ff60248201527f00000000000000000000000000000000000000000000000000000000000000006014820152733d602d80600a3d3981f3363d3d373d3d3d363d73815260043560588201526037600c820120607882015260556043909101206020906001600160a01b03166001600160a01b0360405191168152f35b50346101f457806003193601126101f457602060ff60035460401c166040519015158152f35b50346101f457806003193601126101f457602060ff60035460481c16604051908152f35b50346101f45760406003193601126101f4576020613101602435600435613f86565b604051908152f35b50346101f4576101e06003193601126101f4576131246143a3565b61312c6144a4565b6101a4356128d9577f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001602435101561287b576084356001600160a01b03811690818103611dd757811561281d5760a435906001600160a01b0382169182810361139d575050146127bf5760c4356001600160a01b038116808203611dd75715159081613364575b50612755576101643564ffffffffff8116808203611dd757428110918215613345575b50506126d757610184358060030b808203611dd7577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff3b208112918215613337575b505061266757606435906040517f5c36901c0000000000000000000000000000000000000000000000000000000081528260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115611b935782916132fc575b50156132d1576020906132a66132a136613e1a565b614154565b907f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d604051908152f35b6024917f5271c8a7000000000000000000000000000000000000000000000000000000008252600452fd5b90506020813d60201161332f575b8161331760209383613dca565b81010312611e4f57518015158103611e4f575f61328c565b3d915061330a565b61c4e0925050135f80613216565b506101443564ffffffffff811692508281036112f85750105f806131d6565b90503b155f6131b3565b50346101f45760406003193601126101f45780613389613c18565b6133916143a3565b6133996144a4565b6001600160a01b036133ac600435614518565b1690813b15613425576001600160a01b03602484928360405195869485937f01681a620000000000000000000000000000000000000000000000000000000085521660048401525af18015611b9357612f6957507f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b5050fd5b50346101f457806003193601126101f45760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b50346101f457806003193601126101f45760206001600160a01b0360035460501c16604051908152f35b50346101f457806003193601126101f457602067ffffffffffffffff60035416604051908152f35b50346101f45760606003193601126101f4576134d0613c02565b906044359067ffffffffffffffff82116101f4576020613501846134f73660048701613bd4565b9160243590613d3c565b6040519015158152f35b50346101f457806003193601126101f45760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346101f457806003193601126101f4576135686143a3565b7fffffffffffffffffffffffffffffffffffffffffffffff00ffffffffffffffff600354166003557f62451d457bc659158be6e6247f56ec1df424a5c7597f71c20c2bc44e0965c8f98180a180f35b503461376957610300600319360112613769576101e07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdc3601126137695760c07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffddc360112613769576102e43567ffffffffffffffff811161376957613640903690600401613bd4565b303303613bac57600260ff613653613ca1565b16036137ee5760e435906001600160a01b0382169182810361376957613677613d05565b6dffffffffffffffffffffffffffff61368e613ccc565b169461369a8383614638565b6136a5600435614518565b6001600160a01b031692833f833f1480156137b3575b61377e5786848161376d575b9150503b15613769575f9461373f86926001600160a01b0396604051998a98899788967fd9f43e0500000000000000000000000000000000000000000000000000000000885260043560048901526102243560248901526044880152166064860152608485015260c060a485015260c4840191613d1c565b03925af1801561375e57613752575b5080f35b61001791505f90613dca565b6040513d5f823e3d90fd5b5f80fd5b613776926146a3565b5f86846136c7565b6001600160a01b03837fd961aafe000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b506001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166001600160a01b038416146136bb565b600360ff6137fa613ca1565b16036138d2576dffffffffffffffffffffffffffff613817613ccc565b1615801590613892575b61386a577fc249af0057992bee0eef9ff1cb3fc94055f31fa34550e2a23cc0a3c75f77945060405160208152806138646102243595600435956020840191613d1c565b0390a380f35b7f11f10e9e000000000000000000000000000000000000000000000000000000005f5260045ffd5b506001600160a01b036138a3613d05565b1660205f6040518486823780858101838152039060025afa1561375e576001600160a01b035f51161415613821565b6004610204351015613b84576138e66140e7565b50604051916138f483613d7c565b602435835260443560208401526064356040840152608435606084015260a4356001600160a01b038116810361376957608084015260c4356001600160a01b03811681036137695760a084015260e4356001600160a01b03811681036137695760c0840152610104356dffffffffffffffffffffffffffff81168103613769578060e085015261012435926dffffffffffffffffffffffffffff84168403613769578361010086015261014435906dffffffffffffffffffffffffffff8216820361376957816101208701526101643564ffffffffff8116810361376957610140870152610184359164ffffffffff8316830361376957826101608801526101a4358060030b8103613769576101808801526101e4356101c08801526004356101a08801526001600160a01b03613a29613d05565b1660808801526080856dffffffffffffffffffffffffffff613a49613ccc565b16938460e08b0152810103126137695761016093613a6686613ded565b926dffffffffffffffffffffffffffff8080613a8460208b01613ded565b8c64ffffffffff8c6060613a9a60408301613e08565b9101356101c0840152169a8b9101521695866101208d01521692836101008c01521610968715613b6a575b50508515613b50575b50508315613b3f575b50508115613b16575b50613aee5761374e90614154565b7f88781214000000000000000000000000000000000000000000000000000000005f5260045ffd5b6101c4351515915081613b2b575b505f613ae0565b606001356101e4351916151590505f613b24565b64ffffffffff161091505f80613ad7565b6dffffffffffffffffffffffffffff161093505f80613ace565b6dffffffffffffffffffffffffffff161095505f80613ac5565b7f2bfd10b0000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f1a4a635d000000000000000000000000000000000000000000000000000000005f5260045ffd5b9181601f840112156137695782359167ffffffffffffffff8311613769576020838186019501011161376957565b600435906001600160a01b038216820361376957565b602435906001600160a01b038216820361376957565b35906001600160a01b038216820361376957565b6003196060910112613769576004356001600160a01b038116810361376957906024356001600160a01b0381168103613769579060443590565b90601f19601f602080948051918291828752018686015e5f8582860101520116010190565b6102c4356001600160a01b03811681036137695790565b356001600160a01b03811681036137695790565b610264356dffffffffffffffffffffffffffff811681036137695790565b356dffffffffffffffffffffffffffff811681036137695790565b610244356001600160a01b03811681036137695790565b601f8260209493601f1993818652868601375f8582860101520116010190565b929190928215613d535792613d50936143e2565b90565b90506001600160a01b039150165f52600660205260405f20905f5260205260ff60405f20541690565b6101e0810190811067ffffffffffffffff821117613d9957604052565b634e487b7160e01b5f52604160045260245ffd5b610100810190811067ffffffffffffffff821117613d9957604052565b90601f601f19910116810190811067ffffffffffffffff821117613d9957604052565b35906dffffffffffffffffffffffffffff8216820361376957565b359064ffffffffff8216820361376957565b6003196101e09101126137695760405190613e3482613d7c565b8160043581526024356020820152604435604082015260643560608201526084356001600160a01b038116810361376957608082015260a4356001600160a01b03811681036137695760a082015260c4356001600160a01b03811681036137695760c082015260e4356dffffffffffffffffffffffffffff811681036137695760e0820152610104356dffffffffffffffffffffffffffff8116810361376957610100820152610124356dffffffffffffffffffffffffffff81168103613769576101208201526101443564ffffffffff81168103613769576101408201526101643564ffffffffff8116810361376957610160820152610184358060030b8103613769576101808201526101a4356101a08201526101c06101c435910152565b919091610100831015613f7257601c908360031c019260021b1690565b634e487b7160e01b5f52603260045260245ffd5b90610100811015613fdd5780613fb357505f52600260205267ffffffffffffffff60405f205460701c1690565b905f52600760205263ffffffff613fcd8260405f20613f55565b90549060031b1c169060401b1790565b7fc5ec1623000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b67ffffffffffffffff8111613d995760051b60200190565b67ffffffffffffffff8111613d9957601f01601f191660200190565b9067ffffffffffffffff8091169116019067ffffffffffffffff821161405e57565b634e487b7160e01b5f52601160045260245ffd5b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215613769570180359067ffffffffffffffff82116137695760200191813603831361376957565b9190811015613f725760c0020190565b8051821015613f725760209160051b010190565b604051906140f482613d7c565b5f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b9061415f3083614723565b91825f52600260205260405f209060ff825460b01c16600381101561438f57614363576142325f927601000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff825416178155600163ffffffff6201518062093a8061018087015160030b42010104169101907bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b837f84035bdc95c72014b377d6f739f1031e5b601cf9fac2c78782473e49eb5109a16101e06101a08401519361436060405180926101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565ba4565b837fde5d1a9f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b634e487b7160e01b5f52602160045260245ffd5b6001600160a01b035f541633036143b657565b7f118cdaa7000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b929190833b61441f57906143f69291614c4d565b50600481101561438f5715918261440c57505090565b6001600160a01b03919250811691161490565b6064601f19601f855f9660209896604051967f1626ba7e0000000000000000000000000000000000000000000000000000000088526004880152604060248801528160448801528587013786848287010152011601915afa7f1626ba7e000000000000000000000000000000000000000000000000000000005f5114601f3d11161690565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c6144f05760017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d565b7f3ee5aeb5000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f0000000000000000000000000000000000000000000000000000000000000000906145a13082846001600160a01b03926055926043926040519260388401526f5af43d82803e903d91602b57fd5bf3ff60248401526014830152733d602d80600a3d3981f3363d3d373d3d3d363d73825260588201526037600c820120607882015201201690565b91823b156145b8575b50506001600160a01b031690565b906e5af43d82803e903d91602b57fd5bf382763d602d80600a3d3981f3363d3d373d3d3d363d7300000062ffffff6001600160a01b039560881c16175f5260781b17602052603760095ff51615614610575f806145aa565b7fb06ebf3d000000000000000000000000000000000000000000000000000000005f5260045ffd5b6001600160a01b0316908115908115614699575b8115614686575b5061465b5750565b7fd961aafe000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b0391501681145f614653565b308314915061464c565b6001600160a01b0381161561471657806146ca846146c36146cf94614c81565b9483614b85565b614c81565b9180830180841161405e5782036146e557505050565b7ffac6ea31000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b906147219291614b85565b565b6020915f91614869604051916001600160a01b03868401947f6e6979616d2f696e74656e742f31000000000000000000000000000000000000865246604086015216606084015260808301906101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565b610240815261487a61026082613dca565b604051918291518091835e8101838152039060025afa1561375e575f5190565b805f52600260205260ff60405f205460b01c16600381101561438f571561492c57805f52600260205260405f207602000000000000000000000000000000000000000000007fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff8254161790557fcc0f7e7f309149dce2db74723f771f7d96cad368d91763e945dc3956c4dbfb045f80a2565b7f8ddf8331000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6040519061496482613dad565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b929161499d614957565b506dffffffffffffffffffffffffffff84541660016dffffffffffffffffffffffffffff60e084015116936dffffffffffffffffffffffffffff61010085015116936201518062093a806101806dffffffffffffffffffffffffffff6101208501511693015160030b420101049360405192614a1884613dad565b8352602083015260408201945f865260608301965f8852608084015260a083015260c08201528260e0820152950154908160e01c14614a5657505050565b6dffffffffffffffffffffffffffff91828216905260701c169052565b926001600160a01b03613d5096939592946020815191012095816040519660208801987f49a8945ca7d335bbc3cd6b26766b9e3e6385a57d5230fc547b3ba22d0819e3f98a52604089015216606087015216608085015260a084015260c083015260e082015260e0815261095961010082613dca565b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215613769570180359067ffffffffffffffff821161376957602001918160051b3603831361376957565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811461405e5760010190565b90821015613f7257614b819160051b810190614072565b9091565b6001600160a01b031680614ba75750906001600160a01b036147219216615207565b916001600160a01b03604051927fa9059cbb000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180865af19060015f5114821615614c2c575b60405215614c015750565b7f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906001811516614c4457823b15153d15161690614bf6565b503d5f823e3d90fd5b9060418303614c7757614c709250602081013591604082359201355f1a9061529f565b9192909190565b50505f9160029190565b6001600160a01b031680614c9457504790565b6020602491604051928380927f70a082310000000000000000000000000000000000000000000000000000000082523060048301525afa90811561375e575f91614cdc575090565b90506020813d602011614d03575b81614cf760209383613dca565b81010312613769575190565b3d9150614cea565b60ff811690601f8211614d3a5760405191614d27604084613dca565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b604290614d6d615321565b90604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b939291935f9160a08101614db681613cb8565b9660ff881695600287116151f2576dffffffffffffffffffffffffffff614ddf60408601613cea565b1696876151d2575b600687101561438f57866151c657600103614fdc575050506001600160a01b0360c060208401510151166001600160a01b03614e2560208401613cb8565b604051927f6d3463a6000000000000000000000000000000000000000000000000000000006020850152602484015216604482015284606482015260648152614e6f608482613dca565b63ffffffff8760101c165a611388603f830483010111614fb457815f92918360208194519301913090f115614efc5750604001519360081c60ff1615905f5b8551811015614ef55780614ec4600192886140d3565b51602081018681510190528460408201878151019052614ee6575b5001614eae565b6060018581510190525f614edf565b5093505050565b9394505050503d61020081105f14614f8657614f7e7feb30abb63508c6273600bdc3cc66bce25dde480d91facee849b2e6b0d76b525c91925b614f57614f4185614020565b94614f4f6040519687613dca565b808652614020565b601f196020860191013682375f8551913e6040519182916020835235946020830190613c7c565b0390a2600590565b507feb30abb63508c6273600bdc3cc66bce25dde480d91facee849b2e6b0d76b525c614f7e61020092614f35565b7fdd629f86000000000000000000000000000000000000000000000000000000005f5260045ffd5b845192602086015161511c60408801515191604051967f03b6e336000000000000000000000000000000000000000000000000000000006020890152602488015260448701906101c08091805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a08501526001600160a01b0360c08201511660c08501526dffffffffffffffffffffffffffff60e08201511660e08501526dffffffffffffffffffffffffffff610100820151166101008501526dffffffffffffffffffffffffffff6101208201511661012085015264ffffffffff6101408201511661014085015264ffffffffff6101608201511661016085015261018081015160030b6101808501526101a08101516101a08501520151910152565b61022485015284356102448501526001600160a01b0361513e60208701613c2e565b166102648501526dffffffffffffffffffffffffffff61516060408701613ded565b1661028485015260608501356102a485015260808501356102c4850152356001600160a01b038116809103613769576151c19284926151b3926102e4850152610300610304850152610324840191613d1c565b03601f198101835282613dca565b614e6f565b50949750505050505050565b95506151ec60408601518860ff8c60081c1615159161543d565b95614de7565b6dffffffffffffffffffffffffffff5f614ddf565b81471061526f575f8080936001600160a01b0382948360405161522b602082613dca565b52165af11561523657565b3d15615247576040513d5f823e3d90fd5b7fd6bda275000000000000000000000000000000000000000000000000000000005f5260045ffd5b50477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411615316579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa1561375e575f516001600160a01b0381161561530c57905f905f90565b505f906001905f90565b5050505f9160039190565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301480615414575b1561537c577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a0815261540e60c082613dca565b51902090565b507f00000000000000000000000000000000000000000000000000000000000000004614615353565b9115905f5b83518110156154bf5761545581856140d3565b51826020820151016080820151106154b5578260408201510160a0820151106154ab57839081615496575b5061548d57600101615442565b50505050600490565b905060c083606083015101910151105f615480565b5050505050600390565b5050505050600290565b505050505f90565b600481101561438f57806154d9575050565b60018103615509577ff645eedf000000000000000000000000000000000000000000000000000000005f5260045ffd5b6002810361553d57507ffce698f7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6003146155475750565b7fd78bce0c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b91908160051b917f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff81160361405e57816004018060041161405e5780821115615604576024830180911161405e5711613769570160040135740100000000000000000000000000000000000000008110156155ea5790565b507401000000000000000000000000000000000000000090565b5050505074010000000000000000000000000000000000000001905660a08060405234602957336080526109e7908161002e823960805181818161016801526106d00152f35b5f80fdfe608060405260033611610019575b3615610017575f80fd5b005b5f3560e01c806301681a62146104c0578063150b7a0214610423578063546ea281146103e35763d9f43e050361000d57346102d45760c07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102d45760443573ffffffffffffffffffffffffffffffffffffffff81168091036102d45760643573ffffffffffffffffffffffffffffffffffffffff811681036102d45760a4359060843567ffffffffffffffff83116102d457366023840112156102d45782600401359267ffffffffffffffff84116102d45736602485830101116102d4576101036106b9565b841593841592836103d9575b60243560015d836004355f5d61037f575b6101409261013a91871561037757925b6024369201610655565b84610720565b506102eb575b505f60015d5f805d6101566106b9565b80156102605747915b8261016657005b7f000000000000000000000000000000000000000000000000000000000000000091156101ae57509073ffffffffffffffffffffffffffffffffffffffff6100179216610820565b9173ffffffffffffffffffffffffffffffffffffffff604051927fa9059cbb000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180865af19060015f511482161561023f575b6040521561021457005b7f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90600181151661025757823b15153d1516169061020a565b503d5f823e3d90fd5b6040517f70a08231000000000000000000000000000000000000000000000000000000008152306004820152602081602481865afa9081156102e0575f916102aa575b509161015f565b90506020813d6020116102d8575b816102c5602093836105e7565b810103126102d457515f6102a3565b5f80fd5b3d91506102b8565b6040513d5f823e3d90fd5b6102f65f828561088c565b610146576103048184610900565b1561034b575f6103149184610985565b1561031f575f610146565b507f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b827f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f92610130565b61038a81868961088c565b610120576103988588610900565b156103ad576103a8818689610985565b610120575b867f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b801515935061010f565b346102d4575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102d457604080515f5c815260015c6020820152f35b346102d45760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102d45761045a6105a1565b506104636105c4565b5060643567ffffffffffffffff81116102d457366023820112156102d457610495903690602481600401359101610655565b5060206040517f150b7a02000000000000000000000000000000000000000000000000000000008152f35b346102d45760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126102d45773ffffffffffffffffffffffffffffffffffffffff61050c6105a1565b6105146106b9565b16801580156105265747918261016657005b6040517f70a08231000000000000000000000000000000000000000000000000000000008152306004820152602081602481865afa9081156102e0575f9161056f57509161015f565b90506020813d602011610599575b8161058a602093836105e7565b810103126102d45751836102a3565b3d915061057d565b6004359073ffffffffffffffffffffffffffffffffffffffff821682036102d457565b6024359073ffffffffffffffffffffffffffffffffffffffff821682036102d457565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761062857604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b92919267ffffffffffffffff8211610628576040519161069d601f82017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe016602001846105e7565b8294818452818301116102d4578281602093845f960137010152565b73ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001633036106f857565b7f62df0545000000000000000000000000000000000000000000000000000000005f5260045ffd5b918047106107f157815f92916020849351920190855af180806107de575b1561075e5750506040513d81523d5f602083013e60203d82010160405290565b156107a55773ffffffffffffffffffffffffffffffffffffffff907f9996b315000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b3d156107b6576040513d5f823e3d90fd5b7fd6bda275000000000000000000000000000000000000000000000000000000005f5260045ffd5b503d15158061073e5750813b151561073e565b477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b81471061085c575f80809373ffffffffffffffffffffffffffffffffffffffff8294836040516108516020826105e7565b52165af1156107a557565b50477fcf479181000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b929173ffffffffffffffffffffffffffffffffffffffff604051927f095ea7b3000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180875af19260015f51148416156108ef575b50604052565b3d15903b151516909216915f6108e9565b919073ffffffffffffffffffffffffffffffffffffffff604051917f095ea7b3000000000000000000000000000000000000000000000000000000005f52166004525f60245260205f60448180875af19260015f51148416156109635750604052565b6001849294151661097c573b15153d151616915f6108e9565b833d5f823e3d90fd5b929173ffffffffffffffffffffffffffffffffffffffff604051927f095ea7b3000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180875af19260015f5114841615610963575060405256",
}

// Vault is an auto generated Go binding around an Ethereum contract.
type Vault struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Vault) GetABI() abi.ABI {
	return c.abi
}

// NewVault creates a new instance of Vault.
func NewVault() *Vault {
	parsed, err := VaultMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Vault{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Vault) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address initialOwner, address registry) returns()
func (vault *Vault) PackConstructor(initialOwner common.Address, registry common.Address) []byte {
	enc, err := vault.abi.Pack("", initialOwner, registry)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBIRTHBLOCK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x476c5866.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) PackBIRTHBLOCK() []byte {
	enc, err := vault.abi.Pack("BIRTH_BLOCK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBIRTHBLOCK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x476c5866.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) TryPackBIRTHBLOCK() ([]byte, error) {
	return vault.abi.Pack("BIRTH_BLOCK")
}

// UnpackBIRTHBLOCK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x476c5866.
//
// Solidity: function BIRTH_BLOCK() view returns(uint256)
func (vault *Vault) UnpackBIRTHBLOCK(data []byte) (*big.Int, error) {
	out, err := vault.abi.Unpack("BIRTH_BLOCK", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) PackREGISTRY() []byte {
	enc, err := vault.abi.Pack("REGISTRY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackREGISTRY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06433b1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) TryPackREGISTRY() ([]byte, error) {
	return vault.abi.Pack("REGISTRY")
}

// UnpackREGISTRY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06433b1b.
//
// Solidity: function REGISTRY() view returns(address)
func (vault *Vault) UnpackREGISTRY(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("REGISTRY", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (vault *Vault) PackAcceptOwnership() []byte {
	enc, err := vault.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (vault *Vault) TryPackAcceptOwnership() ([]byte, error) {
	return vault.abi.Pack("acceptOwnership")
}

// PackActionCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29da5738.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) PackActionCount() []byte {
	enc, err := vault.abi.Pack("actionCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActionCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29da5738.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) TryPackActionCount() ([]byte, error) {
	return vault.abi.Pack("actionCount")
}

// UnpackActionCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x29da5738.
//
// Solidity: function actionCount() view returns(uint64)
func (vault *Vault) UnpackActionCount(data []byte) (uint64, error) {
	out, err := vault.abi.Unpack("actionCount", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackCallAsExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6090efec.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function callAsExecutor(bytes32 intentHash, address target, bytes data) returns()
func (vault *Vault) PackCallAsExecutor(intentHash [32]byte, target common.Address, data []byte) []byte {
	enc, err := vault.abi.Pack("callAsExecutor", intentHash, target, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCallAsExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6090efec.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function callAsExecutor(bytes32 intentHash, address target, bytes data) returns()
func (vault *Vault) TryPackCallAsExecutor(intentHash [32]byte, target common.Address, data []byte) ([]byte, error) {
	return vault.abi.Pack("callAsExecutor", intentHash, target, data)
}

// PackConsented is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x725d0b8e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) PackConsented(approver common.Address, digest [32]byte) []byte {
	enc, err := vault.abi.Pack("consented", approver, digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackConsented is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x725d0b8e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) TryPackConsented(approver common.Address, digest [32]byte) ([]byte, error) {
	return vault.abi.Pack("consented", approver, digest)
}

// UnpackConsented is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x725d0b8e.
//
// Solidity: function consented(address approver, bytes32 digest) view returns(bool)
func (vault *Vault) UnpackConsented(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("consented", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) PackEip712Domain() []byte {
	enc, err := vault.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) TryPackEip712Domain() ([]byte, error) {
	return vault.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (vault *Vault) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := vault.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackExecutorOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5fe523d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) PackExecutorOf(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("executorOf", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecutorOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5fe523d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) TryPackExecutorOf(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("executorOf", intentHash)
}

// UnpackExecutorOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5fe523d4.
//
// Solidity: function executorOf(bytes32 intentHash) view returns(address)
func (vault *Vault) UnpackExecutorOf(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("executorOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGiveConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc519e6e6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function giveConsent(string action, address to, address asset, uint256 amount, uint256 deadline, bytes32 actionHash) returns()
func (vault *Vault) PackGiveConsent(action string, to common.Address, asset common.Address, amount *big.Int, deadline *big.Int, actionHash [32]byte) []byte {
	enc, err := vault.abi.Pack("giveConsent", action, to, asset, amount, deadline, actionHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGiveConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc519e6e6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function giveConsent(string action, address to, address asset, uint256 amount, uint256 deadline, bytes32 actionHash) returns()
func (vault *Vault) TryPackGiveConsent(action string, to common.Address, asset common.Address, amount *big.Int, deadline *big.Int, actionHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("giveConsent", action, to, asset, amount, deadline, actionHash)
}

// PackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) PackGuardian() []byte {
	enc, err := vault.abi.Pack("guardian")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x452a9320.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) TryPackGuardian() ([]byte, error) {
	return vault.abi.Pack("guardian")
}

// UnpackGuardian is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x452a9320.
//
// Solidity: function guardian() view returns(address)
func (vault *Vault) UnpackGuardian(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("guardian", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackIsValidConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17b279d1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) PackIsValidConsent(approver common.Address, digest [32]byte, signature []byte) []byte {
	enc, err := vault.abi.Pack("isValidConsent", approver, digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidConsent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17b279d1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) TryPackIsValidConsent(approver common.Address, digest [32]byte, signature []byte) ([]byte, error) {
	return vault.abi.Pack("isValidConsent", approver, digest, signature)
}

// UnpackIsValidConsent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x17b279d1.
//
// Solidity: function isValidConsent(address approver, bytes32 digest, bytes signature) view returns(bool)
func (vault *Vault) UnpackIsValidConsent(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("isValidConsent", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackNextNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x52d1a336.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) PackNextNonce(intentHash [32]byte, lane *big.Int) []byte {
	enc, err := vault.abi.Pack("nextNonce", intentHash, lane)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNextNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x52d1a336.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) TryPackNextNonce(intentHash [32]byte, lane *big.Int) ([]byte, error) {
	return vault.abi.Pack("nextNonce", intentHash, lane)
}

// UnpackNextNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x52d1a336.
//
// Solidity: function nextNonce(bytes32 intentHash, uint256 lane) view returns(uint256)
func (vault *Vault) UnpackNextNonce(data []byte) (*big.Int, error) {
	out, err := vault.abi.Unpack("nextNonce", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e572260.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) PackOpen(terms Terms) []byte {
	enc, err := vault.abi.Pack("open", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e572260.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) TryPackOpen(terms Terms) ([]byte, error) {
	return vault.abi.Pack("open", terms)
}

// UnpackOpen is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4e572260.
//
// Solidity: function open((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32)
func (vault *Vault) UnpackOpen(data []byte) ([32]byte, error) {
	out, err := vault.abi.Unpack("open", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) PackOwner() []byte {
	enc, err := vault.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) TryPackOwner() ([]byte, error) {
	return vault.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (vault *Vault) UnpackOwner(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (vault *Vault) PackPause() []byte {
	enc, err := vault.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (vault *Vault) TryPackPause() ([]byte, error) {
	return vault.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) PackPaused() []byte {
	enc, err := vault.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) TryPackPaused() ([]byte, error) {
	return vault.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (vault *Vault) UnpackPaused(data []byte) (bool, error) {
	out, err := vault.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) PackPendingOwner() []byte {
	enc, err := vault.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) TryPackPendingOwner() ([]byte, error) {
	return vault.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (vault *Vault) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := vault.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPerform is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x03b6e336.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function perform(bytes32 intentHash, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms, uint256 depth, (bytes32,address,uint112,bytes32,uint256,uint160) action, bytes data) returns()
func (vault *Vault) PackPerform(intentHash [32]byte, terms Terms, depth *big.Int, action Action, data []byte) []byte {
	enc, err := vault.abi.Pack("perform", intentHash, terms, depth, action, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPerform is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x03b6e336.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function perform(bytes32 intentHash, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms, uint256 depth, (bytes32,address,uint112,bytes32,uint256,uint160) action, bytes data) returns()
func (vault *Vault) TryPackPerform(intentHash [32]byte, terms Terms, depth *big.Int, action Action, data []byte) ([]byte, error) {
	return vault.abi.Pack("perform", intentHash, terms, depth, action, data)
}

// PackPerformPayment is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d3463a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function performPayment(address asset, address to, uint256 amount) returns()
func (vault *Vault) PackPerformPayment(asset common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := vault.abi.Pack("performPayment", asset, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPerformPayment is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d3463a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function performPayment(address asset, address to, uint256 amount) returns()
func (vault *Vault) TryPackPerformPayment(asset common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return vault.abi.Pack("performPayment", asset, to, amount)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() pure returns()
func (vault *Vault) PackRenounceOwnership() []byte {
	enc, err := vault.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() pure returns()
func (vault *Vault) TryPackRenounceOwnership() ([]byte, error) {
	return vault.abi.Pack("renounceOwnership")
}

// PackReplace is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa67eab6c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) PackReplace(old Terms, terms Terms) []byte {
	enc, err := vault.abi.Pack("replace", old, terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReplace is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa67eab6c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) TryPackReplace(old Terms, terms Terms) ([]byte, error) {
	return vault.abi.Pack("replace", old, terms)
}

// UnpackReplace is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa67eab6c.
//
// Solidity: function replace((bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) old, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms) returns(bytes32 intentHash)
func (vault *Vault) UnpackReplace(data []byte) ([32]byte, error) {
	out, err := vault.abi.Unpack("replace", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resume() returns()
func (vault *Vault) PackResume() []byte {
	enc, err := vault.abi.Pack("resume")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resume() returns()
func (vault *Vault) TryPackResume() ([]byte, error) {
	return vault.abi.Pack("resume")
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(bytes32 intentHash) returns()
func (vault *Vault) PackRevoke(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("revoke", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(bytes32 intentHash) returns()
func (vault *Vault) TryPackRevoke(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("revoke", intentHash)
}

// PackSessions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dbd2832.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) PackSessions(intentHash [32]byte) []byte {
	enc, err := vault.abi.Pack("sessions", intentHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSessions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dbd2832.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) TryPackSessions(intentHash [32]byte) ([]byte, error) {
	return vault.abi.Pack("sessions", intentHash)
}

// SessionsOutput serves as a container for the return parameters of contract
// method Sessions.
type SessionsOutput struct {
	Spent           *big.Int
	MainSequence    uint64
	Status          uint8
	SpentToday      *big.Int
	UnapprovedToday *big.Int
	Day             uint32
}

// UnpackSessions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7dbd2832.
//
// Solidity: function sessions(bytes32 intentHash) view returns(uint112 spent, uint64 mainSequence, uint8 status, uint112 spentToday, uint112 unapprovedToday, uint32 day)
func (vault *Vault) UnpackSessions(data []byte) (SessionsOutput, error) {
	out, err := vault.abi.Unpack("sessions", data)
	outstruct := new(SessionsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Spent = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.MainSequence = *abi.ConvertType(out[1], new(uint64)).(*uint64)
	outstruct.Status = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	outstruct.SpentToday = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.UnapprovedToday = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	outstruct.Day = *abi.ConvertType(out[5], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setGuardian(address newGuardian) returns()
func (vault *Vault) PackSetGuardian(newGuardian common.Address) []byte {
	enc, err := vault.abi.Pack("setGuardian", newGuardian)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetGuardian is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a0dac4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setGuardian(address newGuardian) returns()
func (vault *Vault) TryPackSetGuardian(newGuardian common.Address) ([]byte, error) {
	return vault.abi.Pack("setGuardian", newGuardian)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc62e4d16.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(bytes32 intentHash, bytes32 model, uint256 nonce, (bytes32,address,uint112,bytes32,uint256,uint160)[] actions, (bytes,uint256,uint256,address,bytes32,address,bytes,(bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[],bytes[],bytes[]) evidence) returns()
func (vault *Vault) PackSettle(intentHash [32]byte, model [32]byte, nonce *big.Int, actions []Action, evidence Evidence) []byte {
	enc, err := vault.abi.Pack("settle", intentHash, model, nonce, actions, evidence)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc62e4d16.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(bytes32 intentHash, bytes32 model, uint256 nonce, (bytes32,address,uint112,bytes32,uint256,uint160)[] actions, (bytes,uint256,uint256,address,bytes32,address,bytes,(bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256)[],bytes[],bytes[]) evidence) returns()
func (vault *Vault) TryPackSettle(intentHash [32]byte, model [32]byte, nonce *big.Int, actions []Action, evidence Evidence) ([]byte, error) {
	return vault.abi.Pack("settle", intentHash, model, nonce, actions, evidence)
}

// PackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4aef4070.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sweep(bytes32 intentHash, address asset) returns()
func (vault *Vault) PackSweep(intentHash [32]byte, asset common.Address) []byte {
	enc, err := vault.abi.Pack("sweep", intentHash, asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4aef4070.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sweep(bytes32 intentHash, address asset) returns()
func (vault *Vault) TryPackSweep(intentHash [32]byte, asset common.Address) ([]byte, error) {
	return vault.abi.Pack("sweep", intentHash, asset)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (vault *Vault) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := vault.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (vault *Vault) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return vault.abi.Pack("transferOwnership", newOwner)
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() view returns(uint8)
func (vault *Vault) PackVersion() []byte {
	enc, err := vault.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() view returns(uint8)
func (vault *Vault) TryPackVersion() ([]byte, error) {
	return vault.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() view returns(uint8)
func (vault *Vault) UnpackVersion(data []byte) (uint8, error) {
	out, err := vault.abi.Unpack("version", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(address asset, address to, uint256 amount) returns()
func (vault *Vault) PackWithdraw(asset common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := vault.abi.Pack("withdraw", asset, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9caed12.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(address asset, address to, uint256 amount) returns()
func (vault *Vault) TryPackWithdraw(asset common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return vault.abi.Pack("withdraw", asset, to, amount)
}

// VaultActionConsent represents a ActionConsent event raised by the Vault contract.
type VaultActionConsent struct {
	ActionHash [32]byte
	Signature  []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionConsentEventName = "ActionConsent"

// ContractEventName returns the user-defined event name.
func (VaultActionConsent) ContractEventName() string {
	return VaultActionConsentEventName
}

// UnpackActionConsentEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionConsent(bytes32 indexed actionHash, bytes signature)
func (vault *Vault) UnpackActionConsentEvent(log *types.Log) (*VaultActionConsent, error) {
	event := "ActionConsent"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionConsent)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionData represents a ActionData event raised by the Vault contract.
type VaultActionData struct {
	ActionHash [32]byte
	Data       []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionDataEventName = "ActionData"

// ContractEventName returns the user-defined event name.
func (VaultActionData) ContractEventName() string {
	return VaultActionDataEventName
}

// UnpackActionDataEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionData(bytes32 indexed actionHash, bytes data)
func (vault *Vault) UnpackActionDataEvent(log *types.Log) (*VaultActionData, error) {
	event := "ActionData"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionData)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionReverted represents a ActionReverted event raised by the Vault contract.
type VaultActionReverted struct {
	ActionHash [32]byte
	Reason     []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionRevertedEventName = "ActionReverted"

// ContractEventName returns the user-defined event name.
func (VaultActionReverted) ContractEventName() string {
	return VaultActionRevertedEventName
}

// UnpackActionRevertedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionReverted(bytes32 indexed actionHash, bytes reason)
func (vault *Vault) UnpackActionRevertedEvent(log *types.Log) (*VaultActionReverted, error) {
	event := "ActionReverted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionReverted)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultActionSettled represents a ActionSettled event raised by the Vault contract.
type VaultActionSettled struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Target     common.Address
	Model      [32]byte
	Nonce      *big.Int
	Amount     *big.Int
	Rule       *big.Int
	Outcome    uint8
	Ref        [32]byte
	Payload    *big.Int
	Details    *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultActionSettledEventName = "ActionSettled"

// ContractEventName returns the user-defined event name.
func (VaultActionSettled) ContractEventName() string {
	return VaultActionSettledEventName
}

// UnpackActionSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActionSettled(bytes32 indexed intentHash, bytes32 indexed actionHash, address indexed target, bytes32 model, uint256 nonce, uint256 amount, uint256 rule, uint8 outcome, bytes32 ref, uint256 payload, uint160 details)
func (vault *Vault) UnpackActionSettledEvent(log *types.Log) (*VaultActionSettled, error) {
	event := "ActionSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultActionSettled)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultBatchSettled represents a BatchSettled event raised by the Vault contract.
type VaultBatchSettled struct {
	IntentHash [32]byte
	Size       *big.Int
	LogHead    [32]byte
	Submitter  common.Address
	Proof      []byte
	Signature  []byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultBatchSettledEventName = "BatchSettled"

// ContractEventName returns the user-defined event name.
func (VaultBatchSettled) ContractEventName() string {
	return VaultBatchSettledEventName
}

// UnpackBatchSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BatchSettled(bytes32 indexed intentHash, uint256 size, bytes32 logHead, address submitter, bytes proof, bytes signature)
func (vault *Vault) UnpackBatchSettledEvent(log *types.Log) (*VaultBatchSettled, error) {
	event := "BatchSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultBatchSettled)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultConsentGiven represents a ConsentGiven event raised by the Vault contract.
type VaultConsentGiven struct {
	Approver common.Address
	Digest   [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaultConsentGivenEventName = "ConsentGiven"

// ContractEventName returns the user-defined event name.
func (VaultConsentGiven) ContractEventName() string {
	return VaultConsentGivenEventName
}

// UnpackConsentGivenEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ConsentGiven(address indexed approver, bytes32 indexed digest)
func (vault *Vault) UnpackConsentGivenEvent(log *types.Log) (*VaultConsentGiven, error) {
	event := "ConsentGiven"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultConsentGiven)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultEIP712DomainChanged represents a EIP712DomainChanged event raised by the Vault contract.
type VaultEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (VaultEIP712DomainChanged) ContractEventName() string {
	return VaultEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (vault *Vault) UnpackEIP712DomainChangedEvent(log *types.Log) (*VaultEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultGuardianChanged represents a GuardianChanged event raised by the Vault contract.
type VaultGuardianChanged struct {
	Guardian common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaultGuardianChangedEventName = "GuardianChanged"

// ContractEventName returns the user-defined event name.
func (VaultGuardianChanged) ContractEventName() string {
	return VaultGuardianChangedEventName
}

// UnpackGuardianChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event GuardianChanged(address guardian)
func (vault *Vault) UnpackGuardianChangedEvent(log *types.Log) (*VaultGuardianChanged, error) {
	event := "GuardianChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultGuardianChanged)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Vault contract.
type VaultOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaultOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (VaultOwnershipTransferStarted) ContractEventName() string {
	return VaultOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (vault *Vault) UnpackOwnershipTransferStartedEvent(log *types.Log) (*VaultOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultOwnershipTransferred represents a OwnershipTransferred event raised by the Vault contract.
type VaultOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaultOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (VaultOwnershipTransferred) ContractEventName() string {
	return VaultOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (vault *Vault) UnpackOwnershipTransferredEvent(log *types.Log) (*VaultOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultPaused represents a Paused event raised by the Vault contract.
type VaultPaused struct {
	By  common.Address
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultPausedEventName = "Paused"

// ContractEventName returns the user-defined event name.
func (VaultPaused) ContractEventName() string {
	return VaultPausedEventName
}

// UnpackPausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paused(address by)
func (vault *Vault) UnpackPausedEvent(log *types.Log) (*VaultPaused, error) {
	event := "Paused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultPaused)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultResumed represents a Resumed event raised by the Vault contract.
type VaultResumed struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const VaultResumedEventName = "Resumed"

// ContractEventName returns the user-defined event name.
func (VaultResumed) ContractEventName() string {
	return VaultResumedEventName
}

// UnpackResumedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Resumed()
func (vault *Vault) UnpackResumedEvent(log *types.Log) (*VaultResumed, error) {
	event := "Resumed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultResumed)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultSessionOpened represents a SessionOpened event raised by the Vault contract.
type VaultSessionOpened struct {
	IntentHash [32]byte
	Parent     [32]byte
	Replaces   [32]byte
	Terms      Terms
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultSessionOpenedEventName = "SessionOpened"

// ContractEventName returns the user-defined event name.
func (VaultSessionOpened) ContractEventName() string {
	return VaultSessionOpenedEventName
}

// UnpackSessionOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SessionOpened(bytes32 indexed intentHash, bytes32 indexed parent, bytes32 indexed replaces, (bytes32,uint256,bytes32,bytes32,address,address,address,uint112,uint112,uint112,uint40,uint40,int32,bytes32,uint256) terms)
func (vault *Vault) UnpackSessionOpenedEvent(log *types.Log) (*VaultSessionOpened, error) {
	event := "SessionOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultSessionOpened)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultSessionRevoked represents a SessionRevoked event raised by the Vault contract.
type VaultSessionRevoked struct {
	IntentHash [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultSessionRevokedEventName = "SessionRevoked"

// ContractEventName returns the user-defined event name.
func (VaultSessionRevoked) ContractEventName() string {
	return VaultSessionRevokedEventName
}

// UnpackSessionRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SessionRevoked(bytes32 indexed intentHash)
func (vault *Vault) UnpackSessionRevokedEvent(log *types.Log) (*VaultSessionRevoked, error) {
	event := "SessionRevoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultSessionRevoked)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultTriggered represents a Triggered event raised by the Vault contract.
type VaultTriggered struct {
	IntentHash [32]byte
	ActionHash [32]byte
	Name       string
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaultTriggeredEventName = "Triggered"

// ContractEventName returns the user-defined event name.
func (VaultTriggered) ContractEventName() string {
	return VaultTriggeredEventName
}

// UnpackTriggeredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Triggered(bytes32 indexed intentHash, bytes32 indexed actionHash, string name)
func (vault *Vault) UnpackTriggeredEvent(log *types.Log) (*VaultTriggered, error) {
	event := "Triggered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultTriggered)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaultWithdrawn represents a Withdrawn event raised by the Vault contract.
type VaultWithdrawn struct {
	Asset  common.Address
	To     common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaultWithdrawnEventName = "Withdrawn"

// ContractEventName returns the user-defined event name.
func (VaultWithdrawn) ContractEventName() string {
	return VaultWithdrawnEventName
}

// UnpackWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Withdrawn(address indexed asset, address indexed to, uint256 amount)
func (vault *Vault) UnpackWithdrawnEvent(log *types.Log) (*VaultWithdrawn, error) {
	event := "Withdrawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaultWithdrawn)
	if len(log.Data) > 0 {
		if err := vault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vault.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (vault *Vault) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vault.abi.Errors["AlreadyOpened"].ID.Bytes()[:4]) {
		return vault.UnpackAlreadyOpenedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["BadTerms"].ID.Bytes()[:4]) {
		return vault.UnpackBadTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["BadTimes"].ID.Bytes()[:4]) {
		return vault.UnpackBadTimesError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ConsentMissing"].ID.Bytes()[:4]) {
		return vault.UnpackConsentMissingError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["DelegationTooDeep"].ID.Bytes()[:4]) {
		return vault.UnpackDelegationTooDeepError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return vault.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return vault.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["FailedDeployment"].ID.Bytes()[:4]) {
		return vault.UnpackFailedDeploymentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ForbiddenTarget"].ID.Bytes()[:4]) {
		return vault.UnpackForbiddenTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return vault.UnpackInsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InvalidProof"].ID.Bytes()[:4]) {
		return vault.UnpackInvalidProofError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return vault.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["MalformedCalldata"].ID.Bytes()[:4]) {
		return vault.UnpackMalformedCalldataError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["MalformedTrigger"].ID.Bytes()[:4]) {
		return vault.UnpackMalformedTriggerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ModelNotActive"].ID.Bytes()[:4]) {
		return vault.UnpackModelNotActiveError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotAllowed"].ID.Bytes()[:4]) {
		return vault.UnpackNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotEnoughGas"].ID.Bytes()[:4]) {
		return vault.UnpackNotEnoughGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotOwnerOrGuardian"].ID.Bytes()[:4]) {
		return vault.UnpackNotOwnerOrGuardianError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["NotReplaceable"].ID.Bytes()[:4]) {
		return vault.UnpackNotReplaceableError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OnlyDuringSettlement"].ID.Bytes()[:4]) {
		return vault.UnpackOnlyDuringSettlementError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return vault.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return vault.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["PayloadOutsideField"].ID.Bytes()[:4]) {
		return vault.UnpackPayloadOutsideFieldError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return vault.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["RuleNotDelegated"].ID.Bytes()[:4]) {
		return vault.UnpackRuleNotDelegatedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return vault.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SessionNotCurrent"].ID.Bytes()[:4]) {
		return vault.UnpackSessionNotCurrentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["SessionNotOpen"].ID.Bytes()[:4]) {
		return vault.UnpackSessionNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return vault.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["TooMuchGasSigned"].ID.Bytes()[:4]) {
		return vault.UnpackTooMuchGasSignedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnexpectedDebit"].ID.Bytes()[:4]) {
		return vault.UnpackUnexpectedDebitError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnknownKind"].ID.Bytes()[:4]) {
		return vault.UnpackUnknownKindError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["UnknownLane"].ID.Bytes()[:4]) {
		return vault.UnpackUnknownLaneError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["VaultNeedsAnOwner"].ID.Bytes()[:4]) {
		return vault.UnpackVaultNeedsAnOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["VaultPaused"].ID.Bytes()[:4]) {
		return vault.UnpackVaultPausedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WiderThanParent"].ID.Bytes()[:4]) {
		return vault.UnpackWiderThanParentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongActionCount"].ID.Bytes()[:4]) {
		return vault.UnpackWrongActionCountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongActionHash"].ID.Bytes()[:4]) {
		return vault.UnpackWrongActionHashError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongAttachments"].ID.Bytes()[:4]) {
		return vault.UnpackWrongAttachmentsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongModel"].ID.Bytes()[:4]) {
		return vault.UnpackWrongModelError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongNonce"].ID.Bytes()[:4]) {
		return vault.UnpackWrongNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongSessionKey"].ID.Bytes()[:4]) {
		return vault.UnpackWrongSessionKeyError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongSubmitter"].ID.Bytes()[:4]) {
		return vault.UnpackWrongSubmitterError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongTerms"].ID.Bytes()[:4]) {
		return vault.UnpackWrongTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vault.abi.Errors["WrongVerifier"].ID.Bytes()[:4]) {
		return vault.UnpackWrongVerifierError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaultAlreadyOpened represents a AlreadyOpened error raised by the Vault contract.
type VaultAlreadyOpened struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyOpened(bytes32 intentHash)
func VaultAlreadyOpenedErrorID() common.Hash {
	return common.HexToHash("0xde5d1a9fb814a5457662176fefa3fde0727f74136371b78084a406fe4d99087b")
}

// UnpackAlreadyOpenedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyOpened(bytes32 intentHash)
func (vault *Vault) UnpackAlreadyOpenedError(raw []byte) (*VaultAlreadyOpened, error) {
	out := new(VaultAlreadyOpened)
	if err := vault.abi.UnpackIntoInterface(out, "AlreadyOpened", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultBadTerms represents a BadTerms error raised by the Vault contract.
type VaultBadTerms struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTerms(string field)
func VaultBadTermsErrorID() common.Hash {
	return common.HexToHash("0x73758b9a3cf6651064ab6f331e84205cf570d3c534baa7d3c8b70e6e0efd4fba")
}

// UnpackBadTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTerms(string field)
func (vault *Vault) UnpackBadTermsError(raw []byte) (*VaultBadTerms, error) {
	out := new(VaultBadTerms)
	if err := vault.abi.UnpackIntoInterface(out, "BadTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultBadTimes represents a BadTimes error raised by the Vault contract.
type VaultBadTimes struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTimes(uint256 index)
func VaultBadTimesErrorID() common.Hash {
	return common.HexToHash("0xef1c602f7783bb96ec8f6d95186cb0875ad1928436acf476b68eb25a022ff743")
}

// UnpackBadTimesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTimes(uint256 index)
func (vault *Vault) UnpackBadTimesError(raw []byte) (*VaultBadTimes, error) {
	out := new(VaultBadTimes)
	if err := vault.abi.UnpackIntoInterface(out, "BadTimes", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultConsentMissing represents a ConsentMissing error raised by the Vault contract.
type VaultConsentMissing struct {
	ActionHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ConsentMissing(bytes32 actionHash)
func VaultConsentMissingErrorID() common.Hash {
	return common.HexToHash("0xdd2b631f55945020ca7adf18ed9388da18c5b9b76355d9869b7247976dd165b0")
}

// UnpackConsentMissingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ConsentMissing(bytes32 actionHash)
func (vault *Vault) UnpackConsentMissingError(raw []byte) (*VaultConsentMissing, error) {
	out := new(VaultConsentMissing)
	if err := vault.abi.UnpackIntoInterface(out, "ConsentMissing", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultDelegationTooDeep represents a DelegationTooDeep error raised by the Vault contract.
type VaultDelegationTooDeep struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DelegationTooDeep()
func VaultDelegationTooDeepErrorID() common.Hash {
	return common.HexToHash("0x2bfd10b036e46b801fb417e5b8518ab3d73a4c4597d983527a3e22a4d1e94c24")
}

// UnpackDelegationTooDeepError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DelegationTooDeep()
func (vault *Vault) UnpackDelegationTooDeepError(raw []byte) (*VaultDelegationTooDeep, error) {
	out := new(VaultDelegationTooDeep)
	if err := vault.abi.UnpackIntoInterface(out, "DelegationTooDeep", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the Vault contract.
type VaultECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func VaultECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (vault *Vault) UnpackECDSAInvalidSignatureError(raw []byte) (*VaultECDSAInvalidSignature, error) {
	out := new(VaultECDSAInvalidSignature)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the Vault contract.
type VaultECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func VaultECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (vault *Vault) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*VaultECDSAInvalidSignatureLength, error) {
	out := new(VaultECDSAInvalidSignatureLength)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the Vault contract.
type VaultECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func VaultECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (vault *Vault) UnpackECDSAInvalidSignatureSError(raw []byte) (*VaultECDSAInvalidSignatureS, error) {
	out := new(VaultECDSAInvalidSignatureS)
	if err := vault.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultFailedCall represents a FailedCall error raised by the Vault contract.
type VaultFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func VaultFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (vault *Vault) UnpackFailedCallError(raw []byte) (*VaultFailedCall, error) {
	out := new(VaultFailedCall)
	if err := vault.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultFailedDeployment represents a FailedDeployment error raised by the Vault contract.
type VaultFailedDeployment struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedDeployment()
func VaultFailedDeploymentErrorID() common.Hash {
	return common.HexToHash("0xb06ebf3d5067824a3fe5d5ba19471e035a7de6c88dac362c77b162830a5b9093")
}

// UnpackFailedDeploymentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedDeployment()
func (vault *Vault) UnpackFailedDeploymentError(raw []byte) (*VaultFailedDeployment, error) {
	out := new(VaultFailedDeployment)
	if err := vault.abi.UnpackIntoInterface(out, "FailedDeployment", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultForbiddenTarget represents a ForbiddenTarget error raised by the Vault contract.
type VaultForbiddenTarget struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ForbiddenTarget(address target)
func VaultForbiddenTargetErrorID() common.Hash {
	return common.HexToHash("0xd961aafebe9b7a7247b2f9ed14babde5ef1291b156921df3b2f1db820d6e6c9c")
}

// UnpackForbiddenTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ForbiddenTarget(address target)
func (vault *Vault) UnpackForbiddenTargetError(raw []byte) (*VaultForbiddenTarget, error) {
	out := new(VaultForbiddenTarget)
	if err := vault.abi.UnpackIntoInterface(out, "ForbiddenTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInsufficientBalance represents a InsufficientBalance error raised by the Vault contract.
type VaultInsufficientBalance struct {
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func VaultInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xcf4791818fba6e019216eb4864093b4947f674afada5d305e57d598b641dad1d")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func (vault *Vault) UnpackInsufficientBalanceError(raw []byte) (*VaultInsufficientBalance, error) {
	out := new(VaultInsufficientBalance)
	if err := vault.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInvalidProof represents a InvalidProof error raised by the Vault contract.
type VaultInvalidProof struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidProof()
func VaultInvalidProofErrorID() common.Hash {
	return common.HexToHash("0x09bde339c6b182be216ee7ef8ccff6338c6ef7993445216112ae575c5438fd27")
}

// UnpackInvalidProofError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidProof()
func (vault *Vault) UnpackInvalidProofError(raw []byte) (*VaultInvalidProof, error) {
	out := new(VaultInvalidProof)
	if err := vault.abi.UnpackIntoInterface(out, "InvalidProof", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultInvalidShortString represents a InvalidShortString error raised by the Vault contract.
type VaultInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func VaultInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (vault *Vault) UnpackInvalidShortStringError(raw []byte) (*VaultInvalidShortString, error) {
	out := new(VaultInvalidShortString)
	if err := vault.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMalformedCalldata represents a MalformedCalldata error raised by the Vault contract.
type VaultMalformedCalldata struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedCalldata()
func VaultMalformedCalldataErrorID() common.Hash {
	return common.HexToHash("0x59170bf0b58ac482c83ae7850285295ff2c3f8d9aa7fdc3262b8de51652dbac0")
}

// UnpackMalformedCalldataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedCalldata()
func (vault *Vault) UnpackMalformedCalldataError(raw []byte) (*VaultMalformedCalldata, error) {
	out := new(VaultMalformedCalldata)
	if err := vault.abi.UnpackIntoInterface(out, "MalformedCalldata", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultMalformedTrigger represents a MalformedTrigger error raised by the Vault contract.
type VaultMalformedTrigger struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedTrigger()
func VaultMalformedTriggerErrorID() common.Hash {
	return common.HexToHash("0x11f10e9e8e8022cded6f028b9202f14a30179341be91a42914a9ee3f39864f58")
}

// UnpackMalformedTriggerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedTrigger()
func (vault *Vault) UnpackMalformedTriggerError(raw []byte) (*VaultMalformedTrigger, error) {
	out := new(VaultMalformedTrigger)
	if err := vault.abi.UnpackIntoInterface(out, "MalformedTrigger", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultModelNotActive represents a ModelNotActive error raised by the Vault contract.
type VaultModelNotActive struct {
	Model [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ModelNotActive(bytes32 model)
func VaultModelNotActiveErrorID() common.Hash {
	return common.HexToHash("0x5271c8a7fd5e48dcae8a2877405c38aff69107169c83cc34e5e4fde8080ec379")
}

// UnpackModelNotActiveError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ModelNotActive(bytes32 model)
func (vault *Vault) UnpackModelNotActiveError(raw []byte) (*VaultModelNotActive, error) {
	out := new(VaultModelNotActive)
	if err := vault.abi.UnpackIntoInterface(out, "ModelNotActive", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotAllowed represents a NotAllowed error raised by the Vault contract.
type VaultNotAllowed struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAllowed(uint256 index)
func VaultNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x11fbe7121fbb238cdbb52778ea10e62b5b995bcd5d399c168abd573bf0adad70")
}

// UnpackNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAllowed(uint256 index)
func (vault *Vault) UnpackNotAllowedError(raw []byte) (*VaultNotAllowed, error) {
	out := new(VaultNotAllowed)
	if err := vault.abi.UnpackIntoInterface(out, "NotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotEnoughGas represents a NotEnoughGas error raised by the Vault contract.
type VaultNotEnoughGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEnoughGas()
func VaultNotEnoughGasErrorID() common.Hash {
	return common.HexToHash("0xdd629f8664827703a13438883cba7294fb2b2057f7fa393127a266a71f468b41")
}

// UnpackNotEnoughGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEnoughGas()
func (vault *Vault) UnpackNotEnoughGasError(raw []byte) (*VaultNotEnoughGas, error) {
	out := new(VaultNotEnoughGas)
	if err := vault.abi.UnpackIntoInterface(out, "NotEnoughGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotOwnerOrGuardian represents a NotOwnerOrGuardian error raised by the Vault contract.
type VaultNotOwnerOrGuardian struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwnerOrGuardian()
func VaultNotOwnerOrGuardianErrorID() common.Hash {
	return common.HexToHash("0x2c49223e062a4dbd7c39a8c16bfbcb0a94bd362901150d6aadc9ff949d87b317")
}

// UnpackNotOwnerOrGuardianError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwnerOrGuardian()
func (vault *Vault) UnpackNotOwnerOrGuardianError(raw []byte) (*VaultNotOwnerOrGuardian, error) {
	out := new(VaultNotOwnerOrGuardian)
	if err := vault.abi.UnpackIntoInterface(out, "NotOwnerOrGuardian", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultNotReplaceable represents a NotReplaceable error raised by the Vault contract.
type VaultNotReplaceable struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReplaceable(bytes32 intentHash)
func VaultNotReplaceableErrorID() common.Hash {
	return common.HexToHash("0x6d13f7c5cc8e4d767c9ffb4e436d09790007cbe940cac6d77fc408a01ca0e20c")
}

// UnpackNotReplaceableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReplaceable(bytes32 intentHash)
func (vault *Vault) UnpackNotReplaceableError(raw []byte) (*VaultNotReplaceable, error) {
	out := new(VaultNotReplaceable)
	if err := vault.abi.UnpackIntoInterface(out, "NotReplaceable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOnlyDuringSettlement represents a OnlyDuringSettlement error raised by the Vault contract.
type VaultOnlyDuringSettlement struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OnlyDuringSettlement()
func VaultOnlyDuringSettlementErrorID() common.Hash {
	return common.HexToHash("0x1a4a635dc6b139b27c5e02e6b659566e5ffc064590274aa937e876ef96e6e5b5")
}

// UnpackOnlyDuringSettlementError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OnlyDuringSettlement()
func (vault *Vault) UnpackOnlyDuringSettlementError(raw []byte) (*VaultOnlyDuringSettlement, error) {
	out := new(VaultOnlyDuringSettlement)
	if err := vault.abi.UnpackIntoInterface(out, "OnlyDuringSettlement", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Vault contract.
type VaultOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func VaultOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (vault *Vault) UnpackOwnableInvalidOwnerError(raw []byte) (*VaultOwnableInvalidOwner, error) {
	out := new(VaultOwnableInvalidOwner)
	if err := vault.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Vault contract.
type VaultOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func VaultOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (vault *Vault) UnpackOwnableUnauthorizedAccountError(raw []byte) (*VaultOwnableUnauthorizedAccount, error) {
	out := new(VaultOwnableUnauthorizedAccount)
	if err := vault.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultPayloadOutsideField represents a PayloadOutsideField error raised by the Vault contract.
type VaultPayloadOutsideField struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PayloadOutsideField(uint256 index)
func VaultPayloadOutsideFieldErrorID() common.Hash {
	return common.HexToHash("0xfa68979d790a2983117522d62e2f001409f4cda6d6b51d08a37915866199250e")
}

// UnpackPayloadOutsideFieldError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PayloadOutsideField(uint256 index)
func (vault *Vault) UnpackPayloadOutsideFieldError(raw []byte) (*VaultPayloadOutsideField, error) {
	out := new(VaultPayloadOutsideField)
	if err := vault.abi.UnpackIntoInterface(out, "PayloadOutsideField", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Vault contract.
type VaultReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func VaultReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (vault *Vault) UnpackReentrancyGuardReentrantCallError(raw []byte) (*VaultReentrancyGuardReentrantCall, error) {
	out := new(VaultReentrancyGuardReentrantCall)
	if err := vault.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultRuleNotDelegated represents a RuleNotDelegated error raised by the Vault contract.
type VaultRuleNotDelegated struct {
	Rule *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RuleNotDelegated(uint256 rule)
func VaultRuleNotDelegatedErrorID() common.Hash {
	return common.HexToHash("0x962d9441da9c8aa81fae557c55a7bba9fc57cb85ab84d96c4d4041da3f70445c")
}

// UnpackRuleNotDelegatedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RuleNotDelegated(uint256 rule)
func (vault *Vault) UnpackRuleNotDelegatedError(raw []byte) (*VaultRuleNotDelegated, error) {
	out := new(VaultRuleNotDelegated)
	if err := vault.abi.UnpackIntoInterface(out, "RuleNotDelegated", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Vault contract.
type VaultSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func VaultSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (vault *Vault) UnpackSafeERC20FailedOperationError(raw []byte) (*VaultSafeERC20FailedOperation, error) {
	out := new(VaultSafeERC20FailedOperation)
	if err := vault.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSessionNotCurrent represents a SessionNotCurrent error raised by the Vault contract.
type VaultSessionNotCurrent struct {
	Start  *big.Int
	Expiry *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SessionNotCurrent(uint256 start, uint256 expiry)
func VaultSessionNotCurrentErrorID() common.Hash {
	return common.HexToHash("0x0169b5b7eaec080a360584f10ec09ef8a9e8a81f6cc5a097041e29b8deacfef5")
}

// UnpackSessionNotCurrentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SessionNotCurrent(uint256 start, uint256 expiry)
func (vault *Vault) UnpackSessionNotCurrentError(raw []byte) (*VaultSessionNotCurrent, error) {
	out := new(VaultSessionNotCurrent)
	if err := vault.abi.UnpackIntoInterface(out, "SessionNotCurrent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultSessionNotOpen represents a SessionNotOpen error raised by the Vault contract.
type VaultSessionNotOpen struct {
	IntentHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SessionNotOpen(bytes32 intentHash)
func VaultSessionNotOpenErrorID() common.Hash {
	return common.HexToHash("0x8ddf833189cc1b45f23c3f834e0017ff6f1d617fbfff8ce410c0471839ed5835")
}

// UnpackSessionNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SessionNotOpen(bytes32 intentHash)
func (vault *Vault) UnpackSessionNotOpenError(raw []byte) (*VaultSessionNotOpen, error) {
	out := new(VaultSessionNotOpen)
	if err := vault.abi.UnpackIntoInterface(out, "SessionNotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultStringTooLong represents a StringTooLong error raised by the Vault contract.
type VaultStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func VaultStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (vault *Vault) UnpackStringTooLongError(raw []byte) (*VaultStringTooLong, error) {
	out := new(VaultStringTooLong)
	if err := vault.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultTooMuchGasSigned represents a TooMuchGasSigned error raised by the Vault contract.
type VaultTooMuchGasSigned struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooMuchGasSigned()
func VaultTooMuchGasSignedErrorID() common.Hash {
	return common.HexToHash("0xf884026c33298fe81553868b25479f422105304baf16316c84cb762a7ff073e5")
}

// UnpackTooMuchGasSignedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooMuchGasSigned()
func (vault *Vault) UnpackTooMuchGasSignedError(raw []byte) (*VaultTooMuchGasSigned, error) {
	out := new(VaultTooMuchGasSigned)
	if err := vault.abi.UnpackIntoInterface(out, "TooMuchGasSigned", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnexpectedDebit represents a UnexpectedDebit error raised by the Vault contract.
type VaultUnexpectedDebit struct {
	Amount        *big.Int
	BalanceBefore *big.Int
	BalanceAfter  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter)
func VaultUnexpectedDebitErrorID() common.Hash {
	return common.HexToHash("0xfac6ea319b0be717071cac2e42ee4a5dbfacc5939ff60135d2b71e1d19c1f1cc")
}

// UnpackUnexpectedDebitError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnexpectedDebit(uint256 amount, uint256 balanceBefore, uint256 balanceAfter)
func (vault *Vault) UnpackUnexpectedDebitError(raw []byte) (*VaultUnexpectedDebit, error) {
	out := new(VaultUnexpectedDebit)
	if err := vault.abi.UnpackIntoInterface(out, "UnexpectedDebit", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnknownKind represents a UnknownKind error raised by the Vault contract.
type VaultUnknownKind struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownKind(uint256 index)
func VaultUnknownKindErrorID() common.Hash {
	return common.HexToHash("0x6e05294ec4758549a453716d20ba892a055cc56be2001a45eff1a3d38d61df1a")
}

// UnpackUnknownKindError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownKind(uint256 index)
func (vault *Vault) UnpackUnknownKindError(raw []byte) (*VaultUnknownKind, error) {
	out := new(VaultUnknownKind)
	if err := vault.abi.UnpackIntoInterface(out, "UnknownKind", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultUnknownLane represents a UnknownLane error raised by the Vault contract.
type VaultUnknownLane struct {
	Lane *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownLane(uint256 lane)
func VaultUnknownLaneErrorID() common.Hash {
	return common.HexToHash("0xc5ec1623fc4c9fa552dd17ab0e371b1bc17ee32de0f1d0dfda2c84360b93ba0d")
}

// UnpackUnknownLaneError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownLane(uint256 lane)
func (vault *Vault) UnpackUnknownLaneError(raw []byte) (*VaultUnknownLane, error) {
	out := new(VaultUnknownLane)
	if err := vault.abi.UnpackIntoInterface(out, "UnknownLane", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultVaultNeedsAnOwner represents a VaultNeedsAnOwner error raised by the Vault contract.
type VaultVaultNeedsAnOwner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VaultNeedsAnOwner()
func VaultVaultNeedsAnOwnerErrorID() common.Hash {
	return common.HexToHash("0xb78eed47266e6cca554017d149f4842ebed92f9fe35b403d681ffda96b967ebe")
}

// UnpackVaultNeedsAnOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VaultNeedsAnOwner()
func (vault *Vault) UnpackVaultNeedsAnOwnerError(raw []byte) (*VaultVaultNeedsAnOwner, error) {
	out := new(VaultVaultNeedsAnOwner)
	if err := vault.abi.UnpackIntoInterface(out, "VaultNeedsAnOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultVaultPaused represents a VaultPaused error raised by the Vault contract.
type VaultVaultPaused struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VaultPaused()
func VaultVaultPausedErrorID() common.Hash {
	return common.HexToHash("0xda9f8b34d443b240f8cc4c9cc013a7723b45924b823bd142ae3b3d79c371eb7c")
}

// UnpackVaultPausedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VaultPaused()
func (vault *Vault) UnpackVaultPausedError(raw []byte) (*VaultVaultPaused, error) {
	out := new(VaultVaultPaused)
	if err := vault.abi.UnpackIntoInterface(out, "VaultPaused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWiderThanParent represents a WiderThanParent error raised by the Vault contract.
type VaultWiderThanParent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WiderThanParent()
func VaultWiderThanParentErrorID() common.Hash {
	return common.HexToHash("0x8878121428c3a61fed0c6cfb623c72b10f22fd5ed3fd56bfebcfc89ef41bd8a4")
}

// UnpackWiderThanParentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WiderThanParent()
func (vault *Vault) UnpackWiderThanParentError(raw []byte) (*VaultWiderThanParent, error) {
	out := new(VaultWiderThanParent)
	if err := vault.abi.UnpackIntoInterface(out, "WiderThanParent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongActionCount represents a WrongActionCount error raised by the Vault contract.
type VaultWrongActionCount struct {
	Count *big.Int
	Size  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongActionCount(uint256 count, uint256 size)
func VaultWrongActionCountErrorID() common.Hash {
	return common.HexToHash("0x05335d96616a53eaecad63431e77503dccac45439662e6ed88386a66af077719")
}

// UnpackWrongActionCountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongActionCount(uint256 count, uint256 size)
func (vault *Vault) UnpackWrongActionCountError(raw []byte) (*VaultWrongActionCount, error) {
	out := new(VaultWrongActionCount)
	if err := vault.abi.UnpackIntoInterface(out, "WrongActionCount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongActionHash represents a WrongActionHash error raised by the Vault contract.
type VaultWrongActionHash struct {
	Index *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongActionHash(uint256 index)
func VaultWrongActionHashErrorID() common.Hash {
	return common.HexToHash("0x4dc400a80b63c887770fb6878ea44f9550b7773e5deb6ba387216ada70e3ec10")
}

// UnpackWrongActionHashError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongActionHash(uint256 index)
func (vault *Vault) UnpackWrongActionHashError(raw []byte) (*VaultWrongActionHash, error) {
	out := new(VaultWrongActionHash)
	if err := vault.abi.UnpackIntoInterface(out, "WrongActionHash", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongAttachments represents a WrongAttachments error raised by the Vault contract.
type VaultWrongAttachments struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongAttachments()
func VaultWrongAttachmentsErrorID() common.Hash {
	return common.HexToHash("0x070f33030d70eaf2055769ce15a4f184f4b939a418ffe7994eb50b85320f3d2c")
}

// UnpackWrongAttachmentsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongAttachments()
func (vault *Vault) UnpackWrongAttachmentsError(raw []byte) (*VaultWrongAttachments, error) {
	out := new(VaultWrongAttachments)
	if err := vault.abi.UnpackIntoInterface(out, "WrongAttachments", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongModel represents a WrongModel error raised by the Vault contract.
type VaultWrongModel struct {
	Expected [32]byte
	Given    [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongModel(bytes32 expected, bytes32 given)
func VaultWrongModelErrorID() common.Hash {
	return common.HexToHash("0x5e18269cd5e9113af49130d8b968bb64f1f6f97851c80d3933448ae67f731b72")
}

// UnpackWrongModelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongModel(bytes32 expected, bytes32 given)
func (vault *Vault) UnpackWrongModelError(raw []byte) (*VaultWrongModel, error) {
	out := new(VaultWrongModel)
	if err := vault.abi.UnpackIntoInterface(out, "WrongModel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongNonce represents a WrongNonce error raised by the Vault contract.
type VaultWrongNonce struct {
	Expected *big.Int
	Given    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongNonce(uint256 expected, uint256 given)
func VaultWrongNonceErrorID() common.Hash {
	return common.HexToHash("0xa3c996d39e136a99a9c8994f2a66d9c727ac828dee12b8843f666d059ccb7e09")
}

// UnpackWrongNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongNonce(uint256 expected, uint256 given)
func (vault *Vault) UnpackWrongNonceError(raw []byte) (*VaultWrongNonce, error) {
	out := new(VaultWrongNonce)
	if err := vault.abi.UnpackIntoInterface(out, "WrongNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongSessionKey represents a WrongSessionKey error raised by the Vault contract.
type VaultWrongSessionKey struct {
	Signer common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSessionKey(address signer)
func VaultWrongSessionKeyErrorID() common.Hash {
	return common.HexToHash("0x9cd44ad4d37a6b7f1051ab5b220b3c5c588ad49192223e3da31c979292a69778")
}

// UnpackWrongSessionKeyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSessionKey(address signer)
func (vault *Vault) UnpackWrongSessionKeyError(raw []byte) (*VaultWrongSessionKey, error) {
	out := new(VaultWrongSessionKey)
	if err := vault.abi.UnpackIntoInterface(out, "WrongSessionKey", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongSubmitter represents a WrongSubmitter error raised by the Vault contract.
type VaultWrongSubmitter struct {
	Expected common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSubmitter(address expected)
func VaultWrongSubmitterErrorID() common.Hash {
	return common.HexToHash("0x50ed38b26a9154d186a4bbd86fb6c7ae219d0ef6b6123ebe55af7a4bb5ca4406")
}

// UnpackWrongSubmitterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSubmitter(address expected)
func (vault *Vault) UnpackWrongSubmitterError(raw []byte) (*VaultWrongSubmitter, error) {
	out := new(VaultWrongSubmitter)
	if err := vault.abi.UnpackIntoInterface(out, "WrongSubmitter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongTerms represents a WrongTerms error raised by the Vault contract.
type VaultWrongTerms struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongTerms()
func VaultWrongTermsErrorID() common.Hash {
	return common.HexToHash("0x73d1194cc93a83b1dd82b7b5ce74117e1c0e0696b177c9e5e042f9c0eb017037")
}

// UnpackWrongTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongTerms()
func (vault *Vault) UnpackWrongTermsError(raw []byte) (*VaultWrongTerms, error) {
	out := new(VaultWrongTerms)
	if err := vault.abi.UnpackIntoInterface(out, "WrongTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaultWrongVerifier represents a WrongVerifier error raised by the Vault contract.
type VaultWrongVerifier struct {
	Verifier common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongVerifier(address verifier)
func VaultWrongVerifierErrorID() common.Hash {
	return common.HexToHash("0x3202194980374ba0a876370cfb30bc6d964859ac12a9ca79e7737327523e07da")
}

// UnpackWrongVerifierError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongVerifier(address verifier)
func (vault *Vault) UnpackWrongVerifierError(raw []byte) (*VaultWrongVerifier, error) {
	out := new(VaultWrongVerifier)
	if err := vault.abi.UnpackIntoInterface(out, "WrongVerifier", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VerifierMetaData contains all meta data concerning the Verifier contract.
var VerifierMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"compressProof\",\"inputs\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"compressed\",\"type\":\"uint256[4]\",\"internalType\":\"uint256[4]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifyCompressedProof\",\"inputs\":[{\"name\":\"compressedProof\",\"type\":\"uint256[4]\",\"internalType\":\"uint256[4]\"},{\"name\":\"input\",\"type\":\"uint256[3]\",\"internalType\":\"uint256[3]\"}],\"outputs\":[],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verifyProof\",\"inputs\":[{\"name\":\"proof\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"input\",\"type\":\"uint256[3]\",\"internalType\":\"uint256[3]\"}],\"outputs\":[],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"ProofInvalid\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PublicInputNotInField\",\"inputs\":[]}]",
	ID:  "Verifier",
	Bin: "0x60808060405234601557611416908161001a8239f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c80630ea14a39146109b057806398c13db9146104f35763f219ed6f14610039575f80fd5b346104ef5760807ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef5760043567ffffffffffffffff81116104ef57610088903690600401610a93565b366084116104ef5761010061009d9114610b32565b604051604081017f21fd56aefbd0806c0ec452574d780ac29b4418809808b58cd4fa5b069fec7634825260208201907f1d8358fba19ef46bc2dbd9575d8d58db703fad36f732fe2346591ad7cc22765c82527f2c3fed20251bf775dd1732696745f695a7614eaa7800547405879100a2ed4b518152606083017f096a4291483ae9d2ed4e346328c51f364b67273ce4257d7cbf80438153b4a6d681527f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f00000016040602435937f09d5e4d26a0d3cf91ad0d8b5bf30e16822a3208ab51557568904bb8153896bc2608088019580875284848460608160075afa911016838960808160065afa167f1af6ba4e0a468abe5a5cade75481c597cd92ccc4bd2d3e2efb473c3a30366ebf83527f12d078339d878329d166124ea8f0bddffdac2dd90f23bb8d2fe326d6faeb4c89865260016044359182895286868660608160075afa9310161616838960808160065afa16947f06590b3bce4318ef6de7ab0d3fc8856c22d79997a30e4d8bb8150fdd473c0f6d83525260643580955260608160075afa9210161660408360808160065afa169151905191156104c7576101006040519384377f20373c476a583e3e10178fc42c33cc1a6b344fc6d6f491c9028cd42195f795426101008401527f129c79c937e862f818f89c19d237c50c8d6bae0711f793a5f015ff384ba6c5e76101208401527f0ba795de60c04d6dd2731661c62c9ad1e41ba7df3f0b01e09e6f4e2900c4e7296101408401527f075ed10a33b1d4768abb5e07c8e9267963df926ece482198fae4c60b12c8ee2b6101608401527f0c3d6920c4d5486d7a54ed87857c73243b25f3432ef2f6c25c3c00945a6957186101808401527f2d57b554bbb0c322208baa967e03e5b4117ee3d65e867eacd973b1b312a44c556101a08401527f2779bb71a80bea0e51ad2897eb7de14e1ed076ea42af97db47368057b4e5fb836101c08401527f0cd83273a14ce25d09a929526d3e00efdb3d50f7039ab49aa3e2e71d1aaa6fc76101e08401527f0f233ad5ea8fe86f13f6c5c54b6b39e57f269b2c241174e11554314f822760a36102008401527f23daf7928e5f7b23d63b6d5c04c5f1cfa8789f93e888eaf0f9d6fb51ca28f9276102208401526102408301526102608201527f1602982e082aebe22ca7aa8b36e14eb77f212d73daad3d807a0b9f3ee00c078a6102808201527f0d002c268de887f7c11deca05541183c8cdacb7f1ea0e04ec407401a069fa9686102a08201527f2bf5ec845265b9f8a21d21bc0d1aeb2bd173b04b69ebb4a16a00abf828ae3ec86102c08201527f1e369e45246da35c7a62ae4affb37555079f0d3a86f45eeea1d123910e1f10096102e08201526020816103008160085afa9051161561049f57005b7f7fcdd1f4000000000000000000000000000000000000000000000000000000005f5260045ffd5b7fa54f8e27000000000000000000000000000000000000000000000000000000005f5260045ffd5b5f80fd5b346104ef5760e07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef57366084116104ef573660e4116104ef5761030061053e81610ac1565b8136823761054d600435610f63565b61055e602493929335604435611007565b9193929061056d606435610f63565b9390926040519660408801967f21fd56aefbd0806c0ec452574d780ac29b4418809808b58cd4fa5b069fec763489528860208101987f1d8358fba19ef46bc2dbd9575d8d58db703fad36f732fe2346591ad7cc22765c8a527f2c3fed20251bf775dd1732696745f695a7614eaa7800547405879100a2ed4b5181527f30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001604060608401927f096a4291483ae9d2ed4e346328c51f364b67273ce4257d7cbf80438153b4a6d684527f09d5e4d26a0d3cf91ad0d8b5bf30e16822a3208ab51557568904bb8153896bc26084359583608082019780895286828660608160075afa911016818360808160065afa167f1af6ba4e0a468abe5a5cade75481c597cd92ccc4bd2d3e2efb473c3a30366ebf85527f12d078339d878329d166124ea8f0bddffdac2dd90f23bb8d2fe326d6faeb4c898852600160a43591828b5288848860608160075afa93101616169160808160065afa16947f06590b3bce4318ef6de7ab0d3fc8856c22d79997a30e4d8bb8150fdd473c0f6d83525260c43580955260608160075afa9210161660408a60808160065afa169851975198156104c75760209a8a528a8a015260408901526060880152608087015260a086015260c085015260e08401527f20373c476a583e3e10178fc42c33cc1a6b344fc6d6f491c9028cd42195f795426101008401527f129c79c937e862f818f89c19d237c50c8d6bae0711f793a5f015ff384ba6c5e76101208401527f0ba795de60c04d6dd2731661c62c9ad1e41ba7df3f0b01e09e6f4e2900c4e7296101408401527f075ed10a33b1d4768abb5e07c8e9267963df926ece482198fae4c60b12c8ee2b6101608401527f0c3d6920c4d5486d7a54ed87857c73243b25f3432ef2f6c25c3c00945a6957186101808401527f2d57b554bbb0c322208baa967e03e5b4117ee3d65e867eacd973b1b312a44c556101a08401527f2779bb71a80bea0e51ad2897eb7de14e1ed076ea42af97db47368057b4e5fb836101c08401527f0cd83273a14ce25d09a929526d3e00efdb3d50f7039ab49aa3e2e71d1aaa6fc76101e08401527f0f233ad5ea8fe86f13f6c5c54b6b39e57f269b2c241174e11554314f822760a36102008401527f23daf7928e5f7b23d63b6d5c04c5f1cfa8789f93e888eaf0f9d6fb51ca28f9276102208401526102408301526102608201527f1602982e082aebe22ca7aa8b36e14eb77f212d73daad3d807a0b9f3ee00c078a6102808201527f0d002c268de887f7c11deca05541183c8cdacb7f1ea0e04ec407401a069fa9686102a08201527f2bf5ec845265b9f8a21d21bc0d1aeb2bd173b04b69ebb4a16a00abf828ae3ec86102c08201527f1e369e45246da35c7a62ae4affb37555079f0d3a86f45eeea1d123910e1f10096102e082015261098882610ac1565b9283918336843760085afa159081156109a3575b5061049f57005b600191505114158161099c565b346104ef5760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126104ef5760043567ffffffffffffffff81116104ef576109ff903690600401610a93565b610a64608092610a1f610100610a1486610ac1565b948636873714610b32565b610a2e60208201358235610b97565b8352610a4b8482013560a083013560408401356060850135610c84565b6020850152604084015260c060e0820135910135610b97565b6060820152604051905f825b60048210610a7d57505050f35b6020806001928551815201930191019091610a70565b9181601f840112156104ef5782359167ffffffffffffffff83116104ef57602083818601950101116104ef57565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f604051930116820182811067ffffffffffffffff821117610b0557604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b15610b3957565b60646040517f08c379a000000000000000000000000000000000000000000000000000000000815260206004820152601460248201527f696e76616c69642070726f6f66206c656e6774680000000000000000000000006044820152fd5b907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478210801590610c5a575b61049f57811580610c52575b610c4c57610c067f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476003818581818009090861118c565b818103610c1557505060011b90565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47809106810306145f1461049f57600190811b1790565b50505f90565b508015610bcf565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015610bc3565b919093927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478310801590610f39575b8015610f0f575b8015610ee5575b61049f578082868517171715610eda57908291610e177f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780808080888180808f9d7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd448f839290839109099d8e0981848181800909087f2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5089a09818c8181800909087f2fcd3ac2a640a154eb23960892a85a68f031ca0c8344b23a577dcf1052b9e7750806810306947f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd477f183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea481610dde81808b8009818780090861118c565b8408097f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47610e0b8261139b565b800914159586916111c2565b929080821480610ed1575b15610e495750505050905f14610e415760ff60025b169060021b179190565b60ff5f610e37565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47809106810306149182610e9f575b50501561049f5760019115610e975760ff60025b169060021b17179190565b60ff5f610e8c565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47919250819006810306145f80610e78565b50838314610e22565b50505090505f905f90565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015610cc1565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47821015610cba565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47851015610cb3565b8015611000578060011c917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4783101561049f57600180610fcc7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd476003818881818009090861118c565b931614610fd557565b907f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780910681030690565b505f905f90565b801580611184575b611178578060021c92827f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47851080159061114e575b61049f5784817f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4780808080808080807f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd44816111059d8d0909998a0981898181800909087f2fcd3ac2a640a154eb23960892a85a68f031ca0c8344b23a577dcf1052b9e7750806810306936002808a16149509818a8181800909087f2b149d40ceb8aaae81be18991be06ac3b5b4c5e559dbefa33267e6dc24a138e5086111c2565b80929160018082961614611117575050565b7f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478093945080929550809106810306930681030690565b507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47811015611044565b50505f905f905f905f90565b50811561100f565b906111968261139b565b917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478380090361049f57565b917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd477f183227397098d014dc2822db40c0ac2ecbc0b548b438e5469e10460b6c3e7ea48161122d9396949661121f82808a8009818a80090861118c565b9061138f575b86080961118c565b927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47600285096040519060208252602080830152602060408301528060608301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4560808301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760a083015260208260c08160055afa9151911561049f577f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4782600192090361049f577f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47908209927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47808080878009068103068187800908149081159161135d575b5061049f57565b90507f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd478084860960020914155f611356565b81809106810306611225565b9060405191602083526020808401526020604084015260608301527f0c19139cb84c680a6e14116da060561765e05aa45a1c72a34f082305b61f3f5260808301527f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760a083015260208260c08160055afa9151911561049f5756",
}

// Verifier is an auto generated Go binding around an Ethereum contract.
type Verifier struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Verifier) GetABI() abi.ABI {
	return c.abi
}

// NewVerifier creates a new instance of Verifier.
func NewVerifier() *Verifier {
	parsed, err := VerifierMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Verifier{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Verifier) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackCompressProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0ea14a39.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) PackCompressProof(proof []byte) []byte {
	enc, err := verifier.abi.Pack("compressProof", proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCompressProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0ea14a39.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) TryPackCompressProof(proof []byte) ([]byte, error) {
	return verifier.abi.Pack("compressProof", proof)
}

// UnpackCompressProof is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0ea14a39.
//
// Solidity: function compressProof(bytes proof) view returns(uint256[4] compressed)
func (verifier *Verifier) UnpackCompressProof(data []byte) ([4]*big.Int, error) {
	out, err := verifier.abi.Unpack("compressProof", data)
	if err != nil {
		return *new([4]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([4]*big.Int)).(*[4]*big.Int)
	return out0, nil
}

// PackVerifyCompressedProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98c13db9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifyCompressedProof(uint256[4] compressedProof, uint256[3] input) view returns()
func (verifier *Verifier) PackVerifyCompressedProof(compressedProof [4]*big.Int, input [3]*big.Int) []byte {
	enc, err := verifier.abi.Pack("verifyCompressedProof", compressedProof, input)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifyCompressedProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98c13db9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifyCompressedProof(uint256[4] compressedProof, uint256[3] input) view returns()
func (verifier *Verifier) TryPackVerifyCompressedProof(compressedProof [4]*big.Int, input [3]*big.Int) ([]byte, error) {
	return verifier.abi.Pack("verifyCompressedProof", compressedProof, input)
}

// PackVerifyProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf219ed6f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verifyProof(bytes proof, uint256[3] input) view returns()
func (verifier *Verifier) PackVerifyProof(proof []byte, input [3]*big.Int) []byte {
	enc, err := verifier.abi.Pack("verifyProof", proof, input)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerifyProof is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf219ed6f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verifyProof(bytes proof, uint256[3] input) view returns()
func (verifier *Verifier) TryPackVerifyProof(proof []byte, input [3]*big.Int) ([]byte, error) {
	return verifier.abi.Pack("verifyProof", proof, input)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (verifier *Verifier) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], verifier.abi.Errors["ProofInvalid"].ID.Bytes()[:4]) {
		return verifier.UnpackProofInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], verifier.abi.Errors["PublicInputNotInField"].ID.Bytes()[:4]) {
		return verifier.UnpackPublicInputNotInFieldError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VerifierProofInvalid represents a ProofInvalid error raised by the Verifier contract.
type VerifierProofInvalid struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ProofInvalid()
func VerifierProofInvalidErrorID() common.Hash {
	return common.HexToHash("0x7fcdd1f433fad06e243ebb12f415f49dc48f357e41b96f61f504279fe6bb2ac6")
}

// UnpackProofInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ProofInvalid()
func (verifier *Verifier) UnpackProofInvalidError(raw []byte) (*VerifierProofInvalid, error) {
	out := new(VerifierProofInvalid)
	if err := verifier.abi.UnpackIntoInterface(out, "ProofInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VerifierPublicInputNotInField represents a PublicInputNotInField error raised by the Verifier contract.
type VerifierPublicInputNotInField struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PublicInputNotInField()
func VerifierPublicInputNotInFieldErrorID() common.Hash {
	return common.HexToHash("0xa54f8e27d960b419368d544cd7616e10e384de098966aa60b80904dd31e7ab38")
}

// UnpackPublicInputNotInFieldError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PublicInputNotInField()
func (verifier *Verifier) UnpackPublicInputNotInFieldError(raw []byte) (*VerifierPublicInputNotInField, error) {
	out := new(VerifierPublicInputNotInField)
	if err := verifier.abi.UnpackIntoInterface(out, "PublicInputNotInField", raw); err != nil {
		return nil, err
	}
	return out, nil
}
